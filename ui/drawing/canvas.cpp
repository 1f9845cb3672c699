#include "ui/drawing/canvas.h"

#include "solvers/core/base/text.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPainterPath>
#include <QTextLayout>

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

struct ShapedText {
    QList<QGlyphRun> runs; ///< with the middle of the capitals at a height of 0
    double width = 0;
};

/// A board shows the same few figures hundreds of times, and shaping them costs more than drawing them. Only
/// for the window's thread, since glyphs belong to the thread that made them.
const ShapedText& shaped(const QString& text, const TextStyle& style) {
    constexpr qsizetype mostKept = 5000;
    static QHash<std::pair<QString, int>, ShapedText> kept;
    const std::pair key(text, (style.bold ? 1 : 0) + (style.italic ? 2 : 0));
    if (const auto found = kept.constFind(key); found != kept.cend())
        return *found;
    if (kept.isEmpty())
        qAddPostRoutine([] { kept.clear(); }); // before the fonts go
    if (kept.size() == mostKept)
        kept.clear();
    const QFont font = fontFor(style);
    QTextLayout layout(printable(text), font);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setNumColumns(static_cast<int>(text.size()));
    line.setPosition({0, QFontMetricsF(font).capHeight() / 2 - line.ascent()});
    layout.endLayout();
    return *kept.insert(key, {layout.glyphRuns(), line.horizontalAdvance()});
}

} // namespace

Canvas::Canvas(QPainter& painter, const Theme& theme, QPointF origin, double scale, const QRectF& window)
    : painter_(painter),
      theme_(theme),
      scale_(scale),
      visible_((window.topLeft() - origin) / scale, window.size() / scale),
      isScreen_(painter.device()->devType() == QInternal::Widget ||
                painter.device()->devType() == QInternal::Pixmap) {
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
    const double wanted = style.size / referenceSize;
    painter_.setPen(style.colour.isValid() ? style.colour : theme_.ink);
    const QTransform before = painter_.transform();
    const auto moveTo = [&](double width, double zoom) {
        const double slack = rect.width() - width * zoom;
        double left = rect.left() + slack / 2;
        if (style.align & (Qt::AlignLeft | Qt::AlignRight))
            left = rect.left() + (style.align & Qt::AlignRight ? slack : 0);
        painter_.setTransform(QTransform(zoom, 0, 0, zoom, left, rect.center().y()), true);
    };
    if (const ShapedText* figures = isScreen_ && text.size() <= 3 ? &shaped(text, style) : nullptr;
        figures && figures->width * wanted * mostShrinking <= rect.width()) {
        moveTo(figures->width, std::min(wanted, rect.width() / figures->width));
        for (const QGlyphRun& run : figures->runs)
            painter_.drawGlyphRun({}, run);
        painter_.setTransform(before);
        return;
    }
    const QFont font = fontFor(style);
    const QFontMetricsF metrics(font);
    QString shown = printable(text); // or an SVG would not be well formed
    double width = metrics.horizontalAdvance(shown);
    const double zoom = std::clamp(rect.width() / width, wanted * mostShrinking, wanted);
    if (width * zoom > rect.width() * 1.001) {
        shown = metrics.elidedText(shown, Qt::ElideRight, rect.width() / zoom);
        width = metrics.horizontalAdvance(shown);
    }
    moveTo(width, zoom);
    painter_.setFont(font);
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
