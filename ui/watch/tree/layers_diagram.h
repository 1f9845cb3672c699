#pragma once

#include "solvers/tracing/layer_list.h"
#include "ui/watch/tree/diagram.h"

namespace puzzlebench::tracing {

/// The layers around a moment, one to a row: its states, and beside them the ways that merged into a state
/// which was there already. Few are drawn one by one, and many as bars.
class LayersDiagram : public Diagram {
public:
    static constexpr int mostRows = 100;

    /// `now` is of the moment to show.
    LayersDiagram(const LayerList& list, const Counters& now);

    const std::vector<Layer>& rows() const { return rows_; }

    bool isTree() const override { return false; }
    QString title() const override { return Tr::tr("Layers"); }
    int neighbour(Direction direction) const override;
    QString describe(int spot) const override;

private:
    void paintShapes(Canvas& canvas) const override;
    void paintAmounts(Canvas& canvas, const Layer& layer, const QRectF& bar) const;

    std::vector<Layer> rows_;
    std::int64_t widest_ = 1;
};

} // namespace puzzlebench::tracing
