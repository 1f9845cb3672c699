#pragma once

#include "ui/drawing/cell_grid.h"
#include "ui/drawing/painter.h"
#include "ui/puzzles/bottles/cycles.h"

namespace puzzlebench::bottles {

/// A short shelf is bottles, with an arrow from each to its home. A long one is a chart with a bar for each.
class BottlesPainter : public PainterOf<Bottles> {
public:
    using PainterOf::PainterOf;

    /// A cell for each place that is shown.
    CellGrid places() const;
    QSizeF size(const Scene& scene) const override;
    void paint(Canvas& canvas, const Scene& scene) const override;
    QRectF focusRect(const Scene& scene, int slot) const override;

private:
    /// Two of the places shown, whose bottles are on their way to each other's.
    struct Swap {
        int left = noSlot;
        int right = noSlot;
        double share = 0;

        bool moves(int place) const { return place == left || place == right; }
        /// Where the bottle from this place is just now. The one that goes right rises by `lift`.
        QRectF cellOf(const CellGrid& cells, int place, double lift) const;
    };

    Swap swapIn(const Scene& scene) const;
    bool drawsBottles() const;
    /// Invalid for a place whose cycle is not known, or not followed yet.
    std::vector<QColor> cycleColours(const Scene& scene, const Order& order, const Theme& theme) const;

    void paintHighlights(Canvas& canvas, const Scene& scene, const CellGrid& cells) const;
    void paintShelf(Canvas& canvas, const Order& order, const std::vector<QColor>& colours, const Swap& swap,
                    bool withArrows) const;
    void paintBars(Canvas& canvas, const CellGrid& cells, const Order& order,
                   const std::vector<QColor>& colours, const Swap& swap) const;
    void paintAxes(Canvas& canvas) const;
    QString summary(const Scene& scene, const Order& order) const;
};

} // namespace puzzlebench::bottles
