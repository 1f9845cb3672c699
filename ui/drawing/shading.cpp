#include "ui/drawing/shading.h"

#include <algorithm>

namespace puzzlebench {

QString percentage(double share) {
    if (share > 0 && share < 0.001)
        return "<0.1%";
    if (share > 0.99 && share < 1)
        return ">99%";
    return QString::number(100 * share, 'f', share > 0 && share < 0.0995 ? 1 : 0) + '%';
}

void paintShading(Canvas& canvas, const Painter& painter, const Scene& scene) {
    if (scene.shares.empty())
        return;
    const Theme& theme = canvas.theme();
    const std::vector<CellPlace> places = painter.cellPlaces(scene);
    // The deepest tint goes to the largest share, or a large board would be pale all over.
    double largest = 0;
    for (const CellPlace& place : places)
        largest = std::max(largest, scene.shares[place.cell]);
    for (const auto& [cell, rect, label] : places) {
        if (!rect.intersects(canvas.visible()))
            continue;
        const double share = scene.shares[cell];
        const double side = std::min(rect.width(), rect.height());
        const QColor fill = share > 0
                                ? mix(mix(theme.paper, theme.accent, 0.08), theme.accent, share / largest)
                                : theme.paper;
        const QColor ink = share > 0 ? Theme::inkOn(fill) : theme.muted;
        canvas.box(rect, {.fill = fill, .outline = theme.line, .radius = side / 14});
        const double size = std::min({rect.width() * 0.29, rect.height() * 0.36, 30.0});
        const QRectF line = inset(rect, side / 25);
        const double drop = label.isEmpty() ? 0 : size * 0.6;
        canvas.text(line.translated(0, -drop), label, {.size = size * 0.9, .colour = ink});
        canvas.text(line.translated(0, drop), percentage(share),
                    {.size = size, .colour = ink, .bold = share > 0});
    }
}

} // namespace puzzlebench
