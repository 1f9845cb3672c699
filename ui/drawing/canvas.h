#pragma once

#include "ui/drawing/theme.h"

#include <QPainter>

namespace puzzlebench {

struct TextStyle {
    double size = 16;
    QColor colour; ///< the theme's ink unless given
    bool bold = false;
    bool italic = false;
    Qt::Alignment align = Qt::AlignHCenter; ///< always centred from top to bottom
};

/// An invalid colour draws nothing.
struct ShapeStyle {
    QColor fill;
    QColor outline;
    double width = 1;
    double radius = 0;
    bool dashed = false;
};

/// A QPainter in a board's own units, with the theme and what is known of the output.
class Canvas {
public:
    /// Scales `size` units by `scale`, with their top left corner at `origin`. `window` is what shows.
    Canvas(QPainter& painter, const Theme& theme, QPointF origin, double scale, const QRectF& window);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    QPainter& painter() { return painter_; }
    const Theme& theme() const { return theme_; }
    /// Nothing outside need be drawn.
    const QRectF& visible() const { return visible_; }
    /// Pixels for each unit.
    double scale() const { return scale_; }
    /// Whether it draws on a widget, where speed matters and the shapes are not kept.
    bool isScreen() const { return isScreen_; }
    /// Whether a detail of this size would come out large enough to make out.
    bool shows(double size) const { return size * scale_ >= 4.5; }

    /// One line of plain text. It shrinks to fit the width, is then cut short, and is left out if illegible.
    void text(const QRectF& rect, const QString& text, const TextStyle& style = {});
    void box(const QRectF& rect, const ShapeStyle& style);
    void ellipse(const QRectF& rect, const ShapeStyle& style);
    void path(const QPainterPath& path, const ShapeStyle& style);
    void line(QPointF from, QPointF to, const QColor& colour, double width = 1);

    static double textWidth(const QString& text, const TextStyle& style = {});

private:
    void use(const ShapeStyle& style);

    QPainter& painter_;
    const Theme& theme_;
    double scale_;
    QRectF visible_;
    bool isScreen_;
};

/// The colour, with so much of what lies under it hidden.
inline QColor veil(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

/// The rectangle, smaller by `margin` on every side.
inline QRectF inset(const QRectF& rect, double margin) {
    return rect.adjusted(margin, margin, -margin, -margin);
}

} // namespace puzzlebench
