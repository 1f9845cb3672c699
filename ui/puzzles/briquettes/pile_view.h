#pragma once

#include "solvers/puzzles/briquettes/puzzle.h"
#include "ui/drawing/canvas.h"

namespace puzzlebench::briquettes {

/// The top layers of a pile, seen from a corner and a little above, so that each layer shows as a V.
class PileView {
public:
    PileView(Base base, Value layers, const QRectF& room);

    Value layers() const { return layers_; }
    /// The briquette at the corner of a layer that faces the viewer.
    QPointF front(Value layer) const { return place(static_cast<double>(layer - 1), 0); }
    double diameter() const { return diameter_; }
    /// The layer under a point; empty outside the pile.
    std::optional<Value> layerAt(QPointF point) const;

    /// Layers below `solid` are outlines. A `marked` of 0 marks none.
    void paint(Canvas& canvas, Value solid, Value marked) const;

private:
    /// `down` layers below the top, and `along` briquettes from the front corner, to the left if negative.
    QPointF place(double down, double along) const;
    QPainterPath rim(double down) const;
    void paintBalls(Canvas& canvas, Value solid, Value marked) const;
    void paintFaces(Canvas& canvas, Value solid) const;
    void paintPointer(Canvas& canvas, Value marked) const;

    Value layers_;
    /// In diameters: how far the front corner drops with each layer, and the step along an edge.
    double drop_;
    QPointF edge_;
    double diameter_;
    QPointF apex_;
};

QColor coalColour(const Theme& theme);

} // namespace puzzlebench::briquettes
