#pragma once

#include "solvers/tracing/outline.h"
#include "ui/watch/tree/diagram.h"

namespace puzzlebench::tracing {

/// An outline of the search tree. Each item has room of its own, so no two labels can meet:
///
///                4              the guess that leads here
///         r2c7   O   +12        what its children decide, and the steps that it forces
///              .-^-.
///              1   6
///             /x\  O            a folded subtree, with its size underneath
class TreeDiagram : public Diagram {
public:
    static constexpr double levelHeight = 46;

    TreeDiagram(Outline outline, std::int64_t moment, bool isGame);

    const Outline& outline() const { return outline_; }

    bool isTree() const override { return true; }
    QString title() const override;
    int neighbour(Direction direction) const override;
    QString describe(int spot) const override;

private:
    void paintShapes(Canvas& canvas) const override;
    void paintEdge(Canvas& canvas, std::size_t place) const;
    void paintItem(Canvas& canvas, std::size_t place) const;
    /// Around an item at the origin.
    std::vector<Label> labelsOf(const Item& item) const;
    void makeKey();
    bool isDrawn(int place) const { return place > 0 || (place == 0 && !outline_.isForest); }

    Outline outline_;
    bool isGame_;
    std::vector<QPointF> middles_;
};

} // namespace puzzlebench::tracing
