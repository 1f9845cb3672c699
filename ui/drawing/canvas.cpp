#include "ui/drawing/canvas.h"

#include "solvers/core/base/text.h"

#include <QFontMetricsF>
#include <QPainterPath>

namespace puzzlebench {
namespace {

// Pixel sizes are whole numbers, so all text is set at one size and scaled by the painter.
constexpr int referenceSize = 64;

QFont fontFor(const TextStyle& style) {
    QFont font;
    font.setPixelSize(referenceSize);
    font.setBold(style.bold);
    font.setItalic(style.italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

Canvas::Canvas(QPainter& painter, const Theme& theme, QPointF origin, double scale, const QRectF& window)
    : painter_(painter),
      theme_(theme),
      scale_(scale),
      visible_((window.topLeft() - origin) / scale, window.size() / scale) {
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.translate(origin);
    painter_.scale(scale, scale);
}

Canvas::~Canvas() {
    painter_.restore();
}

double Canvas::textWidth(const QString& text, const TextStyle& style) {
    return QFontMetricsF(fontFor(style)).horizontalAdvance(text) * style.size / referenceSize;
}

void Canvas::text(const QRectF& rect, const QString& text, const TextStyle& style) {
    constexpr double mostShrinking = 0.5;
    if (text.isEmpty() || !shows(style.size) || !rect.intersects(visible_))
        return;
    const QFont font = fontFor(style);
    const QFontMetricsF metrics(font);
    QString shown = printable(text); // or an SVG would not be well formed
    double width = metrics.horizontalAdvance(shown);
    const double wanted = style.size / referenceSize;
    const double zoom = std::clamp(rect.width() / width, wanted * mostShrinking, wanted);
    if (width * zoom > rect.width() * 1.001) {
        shown = metrics.elidedText(shown, Qt::ElideRight, rect.width() / zoom);
        width = metrics.horizontalAdvance(shown);
    }
    const double slack = rect.width() - width * zoom;
    double left = rect.left() + slack / 2;
    if (style.align & (Qt::AlignLeft | Qt::AlignRight))
        left = rect.left() + (style.align & Qt::AlignRight ? slack : 0);

    const QTransform before = painter_.transform();
    painter_.setTransform(QTransform(zoom, 0, 0, zoom, left, rect.center().y()), true);
    painter_.setFont(font);
    painter_.setPen(style.colour.isValid() ? style.colour : theme_.ink);
    painter_.drawText(QPointF(0, metrics.capHeight() / 2), shown);
    painter_.setTransform(before);
}

void Canvas::use(const ShapeStyle& style) {
    painter_.setBrush(style.fill.isValid() ? QBrush(style.fill) : QBrush());
    const Qt::PenStyle stroke = style.dashed ? Qt::DashLine : Qt::SolidLine;
    painter_.setPen(style.outline.isValid()
                        ? QPen(style.outline, style.width, stroke, Qt::RoundCap, Qt::RoundJoin)
                        : QPen(Qt::NoPen));
}

void Canvas::box(const QRectF& rect, const ShapeStyle& style) {
    use(style);
    painter_.drawRoundedRect(rect, style.radius, style.radius);
}

void Canvas::ellipse(const QRectF& rect, const ShapeStyle& style) {
    use(style);
    painter_.drawEllipse(rect);
}

void Canvas::path(const QPainterPath& path, const ShapeStyle& style) {
    use(style);
    painter_.drawPath(path);
}

void Canvas::line(QPointF from, QPointF to, const QColor& colour, double width) {
    use({.outline = colour, .width = width});
    painter_.drawLine(from, to);
}

} // namespace puzzlebench
