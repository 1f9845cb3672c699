#include "ui/puzzles/sudoku/drawing/graphic_painter.h"

#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/model/constraint_kind.h"

#include <QPainter>

#include <algorithm>

namespace puzzlebench::sudoku {

GraphicPainter::Layer GraphicPainter::layerOf(const Graphic& graphic) {
    using enum Graphic::Type;
    if (graphic.type == Shade)
        return Layer::Ground;
    if (graphic.type == Outline || graphic.type == DashedOutline)
        return Layer::Borders;
    const auto liesOnGridLine = [](double at) { return std::abs(at - std::round(at)) < 0.2; };
    const QPointF first = graphic.points.front();
    const bool isSmall = graphic.size.width() < 1 && QLineF(first, graphic.points.back()).length() < 0.5;
    return graphic.type == Text || (isSmall && (liesOnGridLine(first.x()) || liesOnGridLine(first.y())))
               ? Layer::Markers
               : Layer::Lines;
}

/// Greys run from the theme's paper to its ink. On dark paper, a pale colour is dimmed so that digits read on
/// it, and a deep one is lightened so that it shows.
QColor GraphicPainter::adapted(Colour colour) const {
    const Theme& theme = canvas_.theme();
    const QColor given = QColor::fromRgba(colour);
    QColor shown = given;
    if (given.hsvSaturationF() * given.valueF() < 0.04 || isGrey())
        shown = mix(theme.ink, theme.paper,
                    std::pow(qGray(given.rgb()) / 255.0, theme.paper.lightness() < 128 ? 1.5 : 1));
    else if (theme.paper.lightness() < 128 && given.lightnessF() > 0.6)
        shown =
            mix(theme.paper, QColor::fromHslF(given.hslHueF(), std::min(given.hslSaturationF(), 0.7F), 0.58F),
                1.25 - given.lightnessF());
    else if (theme.paper.lightness() < 128)
        shown = mix(given, theme.ink, 0.25);
    return veil(shown, given.alphaF());
}

void GraphicPainter::paint(const Graphics& graphics, Layer layer) const {
    for (const Graphic& graphic : graphics)
        if (layerOf(graphic) == layer)
            paint(graphic);
}

void GraphicPainter::paint(const Graphic& graphic) const {
    const Theme& theme = canvas_.theme();
    switch (graphic.type) {
    case Graphic::Type::Shade:
        canvas_.path(geometry_.outline(graphic.cells), {.fill = adapted(graphic.fill)});
        break;
    case Graphic::Type::Outline:
        canvas_.path(geometry_.outline(graphic.cells, geometry_.cellSide() * 0.03),
                     {.outline = mix(theme.ink, theme.paper, 0.3), .width = 2});
        break;
    case Graphic::Type::DashedOutline:
        paintCage(graphic);
        break;
    case Graphic::Type::Line:
    case Graphic::Type::Arrow:
        paintLine(graphic, adapted(graphic.stroke));
        break;
    default:
        paintShape(graphic);
    }
}

void GraphicPainter::paintLine(const Graphic& graphic, const QColor& colour) const {
    const double side = geometry_.cellSide();
    QPainterPath path(geometry_.place(graphic.points.front()));
    for (const QPointF point : graphic.points)
        path.lineTo(geometry_.place(point) + QPointF(graphic.points.size() == 1 ? 0.01 : 0, 0));
    if (graphic.type == Graphic::Type::Arrow && graphic.points.size() > 1) {
        QLineF barb(path.currentPosition(), geometry_.place(graphic.points[graphic.points.size() - 2]));
        barb.setLength(std::min(side * 0.24, barb.length() * 0.5));
        for (const double turn : {38.0, -76.0}) {
            barb.setAngle(barb.angle() + turn);
            path.moveTo(barb.p2());
            path.lineTo(barb.p1());
        }
    }
    canvas_.painter().strokePath(
        path, QPen(colour, graphic.width * side, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void GraphicPainter::paintShape(const Graphic& graphic) const {
    const double side = geometry_.cellSide();
    const bool isText = graphic.type == Graphic::Type::Text;
    const QPointF centre = geometry_.place(graphic.points.front());
    // A dot's colour is its meaning, so a black one stays black on dark paper.
    const bool isDot = graphic.type == Graphic::Type::Ellipse && graphic.size.width() < 0.45 &&
                       graphic.stroke == black && (graphic.fill == black || graphic.fill == white);
    const auto shown = [&](Colour colour) { return isDot ? QColor::fromRgba(colour) : adapted(colour); };
    const TextStyle style{.size = graphic.size.height() * side * (isText ? 1 : 0.72),
                          .colour = shown(graphic.ink),
                          .bold = graphic.size.height() < 0.35};
    QRectF rect({}, graphic.size * side);
    if (isText)
        rect.setWidth(Canvas::textWidth(graphic.label, style) + 1);
    rect.moveCenter(centre);
    QPainter& painter = canvas_.painter();
    const QTransform before = painter.transform();
    painter.setTransform(QTransform::fromTranslate(centre.x(), centre.y())
                             .rotate(graphic.angle)
                             .translate(-centre.x(), -centre.y()),
                         true);
    const ShapeStyle look{
        .fill = shown(graphic.fill), .outline = adapted(graphic.stroke), .width = graphic.width * side};
    if (graphic.type == Graphic::Type::Ellipse)
        canvas_.ellipse(rect, look);
    else if (!isText)
        canvas_.box(rect, look);
    canvas_.text(rect, graphic.label, style);
    painter.setTransform(before);
}

namespace {

/// Along lines that are level or upright. On the screen, filling each dash is several times as fast as a pen.
void drawDashes(Canvas& canvas, const QPolygonF& line, const QPen& pen) {
    if (!canvas.isScreen()) {
        canvas.painter().setPen(pen);
        canvas.painter().drawPolyline(line);
        return;
    }
    const double dash = pen.dashPattern().at(0) * pen.widthF();
    const double period = dash + pen.dashPattern().at(1) * pen.widthF();
    double along = 0; // where the next dash begins
    for (qsizetype corner = 1; corner < line.size(); ++corner) {
        const QLineF side(line[corner - 1], line[corner]);
        const double length = side.length();
        const QPointF across =
            (std::abs(side.dx()) > std::abs(side.dy()) ? QPointF(0, 0.5) : QPointF(0.5, 0)) * pen.widthF();
        for (; length > 0; along += period) {
            if (along < length)
                canvas.painter().fillRect(
                    QRectF(side.pointAt(std::max(along, 0.0) / length) - across,
                           side.pointAt(std::min(along + dash, length) / length) + across)
                        .normalized(),
                    pen.color());
            if (along + dash > length)
                break;
        }
        along -= length;
    }
}

} // namespace

void GraphicPainter::paintCage(const Graphic& graphic) const {
    const double side = geometry_.cellSide();
    const double inside = side * 0.075;
    const TextStyle style{
        .size = side * 0.21, .colour = adapted(graphic.ink), .bold = true, .align = Qt::AlignLeft};
    const QPointF corner =
        geometry_.cell(std::ranges::min(graphic.cells)).topLeft() + QPointF(inside, inside);
    const QRectF label(corner - QPointF(side, side) * 0.015,
                       QSizeF(Canvas::textWidth(graphic.label, style) + side * 0.03, side * 0.2));

    // The line leaves a gap for the label, since a patch of paper would cover the cell's tint.
    const QColor colour = adapted(graphic.stroke);
    QPen pen(veil(colour, 0.75 * colour.alphaF()), std::max(side / 56, 0.7), Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern({3, 2.5});
    for (QPolygonF line : geometry_.outline(graphic.cells, inside).toSubpathPolygons()) {
        line.removeLast(); // the first point again
        const auto atLabel = std::ranges::find(line, corner);
        if (atLabel == line.end() || graphic.label.isEmpty()) {
            line.append(line.front());
        } else {
            std::ranges::rotate(line, atLabel);
            line.front().setX(label.right());
            line.append({corner.x(), label.bottom() + side * 0.02});
        }
        drawDashes(canvas_, line, pen);
    }
    canvas_.text(label, graphic.label, style);
}

void GraphicPainter::paintHalo(const Shape& shape, const Clue& clue, const QColor& colour) const {
    const double side = geometry_.cellSide();
    const ShapeStyle look{.fill = veil(colour, 0.16), .outline = colour, .width = side / 32};
    const auto ring = [&](QPointF centre, double radius) {
        canvas_.ellipse(
            QRectF(geometry_.place(centre - QPointF(radius, radius)), QSizeF(2, 2) * radius * side), look);
    };
    const Gesture gesture = clue.kind->gesture;
    if (clue.cells.empty())
        return;
    if (gesture == Gesture::Edge || gesture == Gesture::Corner) {
        ring(centreOf(shape, clue.cells), gesture == Gesture::Edge ? 0.27 : 0.38);
    } else if (clue.kind->isOutside()) {
        ring(placeOf(shape, clue), 0.45);
        paintLine(lineThrough(shape, clue.cells, noColour, 0.6), veil(colour, 0.12));
    } else if (gesture == Gesture::Path && !clue.kind->groups) {
        paintLine(lineThrough(shape, clue.cells, noColour, 0.62), veil(colour, 0.3));
    } else {
        canvas_.path(geometry_.outline(withoutRepeats(clue.cells), side / 32), look);
    }
}

bool needsRing(const Shape& shape, const Graphics& graphics) {
    const QRectF grid = QRectF(0, 0, shape.size(), shape.size()).adjusted(-0.01, -0.01, 0.01, 0.01);
    return std::ranges::any_of(graphics, [&](const Graphic& graphic) {
        return std::ranges::any_of(graphic.points, [&](QPointF point) { return !grid.contains(point); });
    });
}

} // namespace puzzlebench::sudoku
