#pragma once

#include "solvers/counting/layers.h"
#include "solvers/counting/solution_space.h"
#include "solvers/puzzles/pyramid/puzzle.h"

namespace puzzlebench::pyramid {

/// A layer for each number, from the largest. It goes on a block that has no open block under it, so the
/// blocks that stay open always form a shape that the hook-length formula can count.
LayersPtr numberLayers(const Puzzle& puzzle);

/// The paths through those layers for a pyramid without pins, counted by the formula and never stored.
class HookSpace : public SolutionSpace {
public:
    HookSpace(const Pyramid& pyramid, Monitor& monitor);

    BigInt size() const override { return size_; }
    Board at(BigInt rank, Monitor& monitor) const override;
    /// This alone needs the layers.
    std::vector<BigInt> frequencies(const Trait& trait, Monitor& monitor) const override;

private:
    const Pyramid& pyramid_;
    BigInt size_;
};

} // namespace puzzlebench::pyramid
