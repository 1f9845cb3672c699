#include "ui/puzzles/briquettes/pile_view.h"

#include <QPainterPath>

#include <cmath>

namespace puzzlebench::briquettes {
namespace {

constexpr Value mostLayersOfBalls = 24;
constexpr Value mostRowsOfJoints = 60;

} // namespace

QColor coalColour(const Theme& theme) {
    return mix(theme.muted, theme.paper, 0.1);
}

PileView::PileView(Base base, Value layers, const QRectF& room)
    : layers_(layers),
      drop_(base == Base::Triangle ? 0.954 : 0.89),
      edge_(base == Base::Triangle ? QPointF(0.5, -0.268) : QPointF(0.707, -0.218)) {
    constexpr double largestBall = 110;
    const auto down = static_cast<double>(layers - 1);
    diameter_ = std::min(
        {largestBall, room.width() / (2 * edge_.x() * down + 1), room.height() / (drop_ * down + 1)});
    apex_ = room.center() - QPointF(0, drop_ * down * diameter_ / 2);
}

QPointF PileView::place(double down, double along) const {
    return apex_ + QPointF(along * edge_.x(), down * drop_ + std::abs(along) * edge_.y()) * diameter_;
}

QPainterPath PileView::rim(double down) const {
    QPainterPath path;
    path.addPolygon(QPolygonF({place(down, -down), place(down, 0), place(down, down)}));
    return path;
}

std::optional<Value> PileView::layerAt(QPointF point) const {
    const double reach = std::max(0.6, 8 / diameter_);
    const QPointF offset = (point - apex_) / diameter_;
    const double along = std::abs(offset.x()) / edge_.x();
    const double down = (offset.y() - along * edge_.y()) / drop_;
    if (down < -reach || down > static_cast<double>(layers_ - 1) + reach || along > down + 2 * reach)
        return std::nullopt;
    return std::clamp<Value>(std::llround(down) + 1, 1, layers_);
}

void PileView::paint(Canvas& canvas, Value solid, Value marked) const {
    if (layers_ <= mostLayersOfBalls) {
        paintBalls(canvas, solid, marked);
    } else {
        paintFaces(canvas, solid);
        if (marked > 0)
            canvas.path(rim(static_cast<double>(marked - 1) + 0.01),
                        {.outline = Theme::series(4), .width = std::max(diameter_, 4.0)});
    }
    if (marked > 0)
        paintPointer(canvas, marked);
}

void PileView::paintBalls(Canvas& canvas, Value solid, Value marked) const {
    const Theme& theme = canvas.theme();
    const QPointF radius = QPointF(diameter_, diameter_) / 2;
    const double stroke = std::clamp(diameter_ / 30, 0.7, 1.6);
    const auto paintBall = [&](Value layer, Value along) {
        const QPointF centre = place(static_cast<double>(layer - 1), static_cast<double>(along));
        const QRectF ball(centre - radius, centre + radius);
        if (layer > solid) {
            canvas.ellipse(
                ball, {.fill = theme.paper, .outline = mix(theme.line, theme.muted, 0.25), .width = stroke});
            return;
        }
        const QColor lit = layer == marked ? Theme::series(4) : coalColour(theme);
        const QColor fill = mix(lit, Qt::black, along > 0 ? 0.2 : 0);
        canvas.ellipse(ball, {.fill = fill, .outline = mix(fill, Qt::black, 0.5), .width = stroke});
        canvas.ellipse({centre - radius * 0.62, QSizeF(diameter_, diameter_) * 0.3},
                       {.fill = mix(fill, Qt::white, 0.28)});
    };
    // From the far ends of the edges to the front corner, so that near balls cover far ones.
    for (Value along = layers_ - 1; along >= 0; --along)
        for (Value layer = along + 1; layer <= layers_; ++layer) {
            paintBall(layer, -along);
            if (along > 0)
                paintBall(layer, along);
        }
}

void PileView::paintFaces(Canvas& canvas, Value solid) const {
    const Theme& theme = canvas.theme();
    const auto bottom = static_cast<double>(layers_ - 1);
    const auto filled = static_cast<double>(std::max<Value>(solid - 1, 0));
    for (const double side : {-1, 1}) {
        const auto face = [&](double down) {
            QPainterPath path;
            path.addPolygon(QPolygonF({apex_, place(down, 0), place(down, side * down), apex_}));
            return path;
        };
        const QColor coal = mix(coalColour(theme), Qt::black, side > 0 ? 0.2 : 0);
        const QColor shadow = mix(coal, Qt::black, 0.45);
        canvas.path(face(bottom), {.outline = theme.line, .dashed = true});
        canvas.path(face(filled), {.fill = coal});

        // Two sets of joints cost a line for each layer, where briquettes would cost thousands of curves.
        const int rows = static_cast<int>(std::min(layers_ - 1, mostRowsOfJoints));
        const double width =
            std::min(0.8, 1 / canvas.scale()); // a hairline is several times as quick to draw
        for (int row = 1; row <= rows && bottom * row / rows <= filled; ++row) {
            const double down = bottom * row / rows;
            canvas.line(place(down, 0), place(down, side * down), shadow, width);
            canvas.line(place(down, side * down), place(filled, side * down), shadow, width);
        }
    }
}

void PileView::paintPointer(Canvas& canvas, Value marked) const {
    const auto down = static_cast<double>(marked - 1);
    const QPointF tip = place(down, down) + QPointF(diameter_ / 2 + 5, 0);
    QPainterPath arrow;
    arrow.addPolygon(QPolygonF({tip, tip + QPointF(12, -7), tip + QPointF(12, 7), tip}));
    canvas.path(arrow, {.fill = canvas.theme().guess});
}

} // namespace puzzlebench::briquettes
