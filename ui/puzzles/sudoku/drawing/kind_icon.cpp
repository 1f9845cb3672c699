#include "ui/puzzles/sudoku/drawing/kind_icon.h"

#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "solvers/puzzles/sudoku/model/layout.h"
#include "ui/puzzles/sudoku/drawing/graphic_painter.h"

#include <QPainter>

namespace puzzlebench::sudoku {
namespace {

constexpr Shape sampleShape{2, 2};

/// Within the first two rows and columns, or next to them.
Clue sampleOf(const ConstraintKind& kind) {
    Clue clue{&kind, {0, 4, 5}};
    if (kind.gesture == Gesture::Cell)
        clue.cells = {5};
    else if (kind.gesture == Gesture::Edge)
        clue.cells = {4, 5};
    else if (kind.gesture == Gesture::Corner)
        clue = {&kind, {0, 1, 4, 5}, {}, {1, 2, 7}};
    else if (kind.isOutside())
        clue.cells = rayFrom(sampleShape, 0, 0, kind.gesture == Gesture::Diagonal ? 1 : 0, 1);
    else if (kind.groups)
        clue.cells = {0, 5};
    if (kind.value.noun && !kind.value.usual)
        clue.value = kind.gesture == Gesture::Side ? 4 : 9;
    return normalised(sampleShape, clue);
}

/// The square that the icon shows, in cells.
QRectF windowOn(const ConstraintKind& kind) {
    switch (kind.gesture) {
    case Gesture::Switch:
        return {0, 0, 4, 4};
    case Gesture::Cell:
        return {0.8, 0.8, 1.4, 1.4};
    case Gesture::Edge:
        return {0.5, 1, 1, 1};
    case Gesture::Corner:
        return {0.55, 0.55, 0.9, 0.9};
    case Gesture::Side:
        return {-1, -0.15, 1.3, 1.3};
    case Gesture::Diagonal:
        return {-0.9, -0.9, 1.2, 1.2};
    default:
        return kind.gesture == Gesture::Area && kind.value.noun ? QRectF(-0.05, -0.05, 1.1, 1.1)
                                                                : QRectF(0, 0, 2, 2);
    }
}

} // namespace

QPixmap kindIcon(const ConstraintKind& kind, const Theme& theme, int side, double pixelRatio) {
    QPixmap icon(QSize(side, side) * pixelRatio);
    icon.setDevicePixelRatio(pixelRatio);
    icon.fill(theme.paper);
    const Layout layout(sampleShape, kind.isSwitch() ? Clues{{&kind}} : Clues());
    Graphics graphics = kind.isSwitch() ? Graphics() : graphicsOf(sampleShape, sampleOf(kind));
    for (const ConstraintPtr& constraint : layout.constraints())
        std::ranges::move(constraint->graphics(), std::back_inserter(graphics));

    const Geometry geometry(layout, 0, false);
    const QRectF cells = windowOn(kind);
    const QRectF window(geometry.place(cells.topLeft()), geometry.place(cells.bottomRight()));
    const double scale = side / window.width();
    QPainter device(&icon);
    Canvas canvas(device, theme, -window.topLeft() * scale, scale, QRectF(0, 0, side, side));
    for (int cell = 0; cell < sampleShape.cells() && !kind.sign; ++cell)
        canvas.box(geometry.cell(cell), {.outline = theme.line, .width = 1 / scale});
    for (Graphic& graphic : graphics) {
        graphic.width = std::max(graphic.width, 1.2 * cells.width() / side);
        GraphicPainter(canvas, geometry).paint(graphic);
    }
    canvas.text(window, kind.sign, {.size = window.height() * 0.6});
    canvas.box(window, {.outline = theme.line, .width = 2 / scale});
    return icon;
}

} // namespace puzzlebench::sudoku
