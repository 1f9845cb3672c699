#include "solvers/puzzles/sudoku/constraints/pictures.h"

#include "solvers/puzzles/sudoku/model/constraint_kind.h"

namespace puzzlebench::sudoku {

Graphic lineThrough(const Shape& shape, const Cells& path, Colour colour, double width) {
    Graphic line{.type = Graphic::Type::Line, .stroke = colour, .width = width};
    for (const int cell : path)
        line.points.push_back(centreOf(shape, cell));
    return line;
}

Graphic disc(QPointF centre, double diameter, Colour fill, Colour stroke, const QString& label) {
    return {.type = Graphic::Type::Ellipse,
            .points = {centre},
            .label = label,
            .stroke = stroke,
            .fill = fill,
            .size = {diameter, diameter}};
}

Graphic lettering(QPointF centre, const QString& text, double height) {
    return {.type = Graphic::Type::Text, .points = {centre}, .label = text, .size = {height, height}};
}

Graphic chevron(QPointF centre, QPointF towards, double size) {
    const QPointF ahead = towards * size / 2;
    const QPointF aside = QPointF(-towards.y(), towards.x()) * size;
    return {.type = Graphic::Type::Line,
            .points = {centre - ahead + aside, centre + ahead, centre - ahead - aside},
            .stroke = black,
            .width = 0.03};
}

Graphics lineWithEnds(const Shape& shape, const Cells& path, Colour colour, double width,
                      const Graphic& end) {
    Graphics graphics{lineThrough(shape, path, colour, width), end, end};
    graphics[1].points = {centreOf(shape, path.front())};
    graphics[2].points = {centreOf(shape, path.back())};
    return graphics;
}

QPointF directionOf(const Shape& shape, const Clue& outside) {
    const Cells& cells = outside.cells;
    if (cells.size() > 1)
        return centreOf(shape, cells[1]) - centreOf(shape, cells[0]);
    // A corner is a diagonal by itself, from either side.
    return {shape.column(cells[0]) == 0 ? -1.0 : 1.0, shape.row(cells[0]) == 0 ? 1.0 : -1.0};
}

QPointF placeOf(const Shape& shape, const Clue& outside) {
    return centreOf(shape, outside.cells.front()) - directionOf(shape, outside);
}

Graphics outsideNumber(const Shape& shape, const Clue& outside, Graphic::Type frame, double angle) {
    const QPointF place = placeOf(shape, outside);
    const QString number = outside.value ? QString::number(*outside.value) : "?";
    if (frame == Graphic::Type::Text)
        return {lettering(place, number, 0.45)};
    const double side = frame == Graphic::Type::Ellipse ? 0.74 : 0.62;
    return {{.type = frame, .points = {place}, .stroke = black, .size = {side, side}, .angle = angle},
            lettering(place, number, 0.4)};
}

} // namespace puzzlebench::sudoku
