#include "ui/puzzles/compression/fenwick_tree.h"

#include "solvers/core/base/text.h"

#include <bit>

namespace puzzlebench::compression {
namespace {

int spanOf(int node) {
    return node & -node;
}

bool covers(int node, int place) {
    return place > node - spanOf(node) && place <= node;
}

/// A sum up to a place reads the nodes that are that place with its lowest bits cleared.
bool isSummed(int node, int places) {
    return node <= places && places < node + spanOf(node);
}

ShapeStyle styleOfNode(int node, const FenwickView& view, const Theme& theme) {
    const int change = (covers(node, view.newlyMarked) ? 1 : 0) - (covers(node, view.unmarked) ? 1 : 0);
    if (isSummed(node, view.summed))
        return {theme.guessSoft, theme.guess, 2, 4};
    if (change != 0)
        return {change > 0 ? theme.goodSoft : theme.badSoft, change > 0 ? theme.good : theme.bad, 2, 4};
    return {theme.panel, theme.line, 1, 4};
}

} // namespace

void paintFenwickTree(Canvas& canvas, const QRectF& area, const FenwickView& view) {
    const Theme& theme = canvas.theme();
    const auto places = static_cast<int>(view.marked.size());
    const int levels = static_cast<int>(std::bit_width(view.marked.size()));
    canvas.text({area.topLeft(), QSizeF(area.width(), 20)},
                Tr::tr("The Fenwick tree: each node counts the marks under it"),
                {.size = 14, .colour = theme.muted});
    const double pitch = std::min(area.width() / places, 100.0);
    const double left = area.center().x() - pitch * places / 2;
    const double floor = area.bottom() - 30;
    const double rowPitch = std::min((floor - area.top() - 20) / levels, 42.0);
    const auto barOf = [&](int node) {
        const double gap = std::min(2.0, pitch / 6);
        return QRectF(left + (node - spanOf(node)) * pitch + gap,
                      floor - (std::countr_zero(static_cast<unsigned>(node)) + 1) * rowPitch,
                      spanOf(node) * pitch - 2 * gap, rowPitch * 0.76);
    };
    for (int node = 1; node <= places; ++node) {
        const QRectF bar = barOf(node);
        const double middle = left + (node - 0.5) * pitch;
        if (const int parent = node + spanOf(node); parent <= places)
            canvas.line({middle, bar.top()}, {middle, barOf(parent).bottom()}, theme.muted,
                        std::min(1.0, pitch / 8));
        canvas.box(bar, styleOfNode(node, view, theme));
        const auto marks =
            std::count(view.marked.begin() + node - spanOf(node), view.marked.begin() + node, true);
        if (bar.width() >= 9)
            canvas.text(bar, QString::number(marks),
                        {.size = std::min(bar.height() * 0.72, 18.0), .bold = true});
        if (const double side = std::min(pitch * 0.7, 10.0); view.marked[node - 1])
            canvas.ellipse({middle - side / 2, floor + 5 - side / 2, side, side}, {.fill = theme.accent});
        if (pitch >= 16)
            canvas.text({middle - pitch / 2, floor + 13, pitch, 16}, QString::number(node),
                        {.size = 12, .colour = theme.muted});
    }
}

} // namespace puzzlebench::compression
