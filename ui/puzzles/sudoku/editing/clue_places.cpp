#include "ui/puzzles/sudoku/editing/clue_places.h"

#include "solvers/puzzles/sudoku/constraints/pictures.h"

#include <QLineF>
#include <QRectF>
#include <QtMath>

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

bool liesOutside(const Shape& shape, std::optional<QPointF> point) {
    return point && !QRectF(0, 0, shape.size(), shape.size()).contains(*point);
}

bool standsAt(const Shape& shape, const Clue& outside, QPointF point) {
    const QPointF apart = placeOf(shape, outside) - point;
    return std::max(std::abs(apart.x()), std::abs(apart.y())) <= 0.5;
}

bool isMeant(const Shape& shape, const Clue& clue, int cell, std::optional<QPointF> point) {
    if (liesOutside(shape, point))
        return clue.kind->isOutside() && standsAt(shape, clue, *point);
    if (clue.kind->isOutside())
        return clue.cells.front() == cell && !point;
    const bool isMarker = clue.kind->gesture == Gesture::Edge || clue.kind->gesture == Gesture::Corner;
    if (isMarker && point)
        return QLineF(centreOf(shape, clue.cells), *point).length() < 0.3;
    return std::ranges::count(clue.cells, cell) > 0;
}

} // namespace

Clues cluesAt(const Layout& layout, const ConstraintKind* kind, int cell, std::optional<QPointF> point) {
    Clues found;
    for (const Clue& clue : layout.clues())
        if ((kind ? clue.kind == kind : !clue.kind->isSwitch() && !clue.kind->replacesBoxes()) &&
            isMeant(layout.shape(), clue, cell, point))
            found.push_back(clue);
    std::ranges::stable_sort(found, {}, [](const Clue& clue) { return clue.cells.size(); });
    return found;
}

Cells edgeNear(const Shape& shape, int cell, QPointF point) {
    // Of equals, the right one and then the lower one.
    Cells neighbours = neighboursOf(shape, cell);
    std::ranges::stable_partition(neighbours, [&](int neighbour) { return neighbour > cell; });
    return {cell, std::ranges::min(neighbours, {}, [&](int neighbour) {
                return std::round(1000 * QLineF(centreOf(shape, neighbour), point).length());
            })};
}

Cells cornerNear(const Shape& shape, QPointF point) {
    const auto before = [&](double at) {
        return std::clamp(static_cast<int>(std::lround(at)), 1, shape.size() - 1) - 1;
    };
    const int first = shape.cell(before(point.y()), before(point.x()));
    return {first, first + 1, first + shape.size(), first + shape.size() + 1};
}

std::vector<Cells> linesFrom(const Shape& shape, const ConstraintKind& kind, int cell,
                             std::optional<QPointF> point) {
    using Steps = std::array<QPoint, 4>;
    std::vector<Cells> lines;
    for (const QPoint step : kind.gesture == Gesture::Side ? Steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}
                                                           : Steps{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}}) {
        const QPoint first = liesOutside(shape, point) ? QPoint(qFloor(point->x()), qFloor(point->y())) + step
                                                       : QPoint(shape.column(cell), shape.row(cell));
        const Cells line = rayFrom(shape, first.y(), first.x(), step.y(), step.x());
        if (!line.empty() && !shape.contains(first.y() - step.y(), first.x() - step.x()) &&
            std::ranges::count(lines, line) == 0)
            lines.push_back(line);
    }
    std::ranges::stable_sort(lines, std::greater(), &Cells::size);
    return lines;
}

} // namespace puzzlebench::sudoku
