#pragma once

#include "ui/bottles/cycles.h"
#include "ui/drawing/cell_grid.h"
#include "ui/drawing/painter.h"

namespace puzzlebench::bottles {

/// A short shelf is bottles, with an arrow from each to its home. A long one is a chart with a bar for each.
class BottlesPainter : public PainterOf<Bottles> {
public:
    using PainterOf::PainterOf;

    /// A cell for each place that is shown.
    CellGrid places() const;
    QSizeF size(const Scene& scene) const override;
    void paint(Canvas& canvas, const Scene& scene) const override;

private:
    bool drawsBottles() const;
    /// Invalid for a place whose cycle is not known, or not followed yet.
    std::vector<QColor> cycleColours(const Scene& scene, const Order& order, const Theme& theme) const;

    void paintHighlights(Canvas& canvas, const Scene& scene, const CellGrid& cells) const;
    void paintShelf(Canvas& canvas, const Order& order, const std::vector<QColor>& colours) const;
    void paintBars(Canvas& canvas, const CellGrid& cells, const Order& order,
                   const std::vector<QColor>& colours) const;
    void paintAxes(Canvas& canvas) const;
    QString summary(const Scene& scene, const Order& order) const;
};

} // namespace puzzlebench::bottles
