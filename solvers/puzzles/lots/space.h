#pragma once

#include "solvers/counting/solution_space.h"
#include "solvers/puzzles/lots/puzzle.h"

namespace puzzlebench::lots {

/// The delegations in the order of `list`. It keeps one row of the sweep's table, the ways in which all
/// countries fill each number of seats. The sweep's step can be undone, which gives the row without any one
/// country, so a solution costs as much time as a count and no more memory.
class DelegationSpace : public SolutionSpace {
public:
    DelegationSpace(const Lots& lots, Monitor& monitor);

    BigInt size() const override { return ways_.back(); }
    Board at(BigInt rank, Monitor& monitor) const override;
    std::vector<BigInt> frequencies(const Trait& trait, Monitor& monitor) const override;

private:
    const Lots& lots_;
    /// Up to the number of seats that the pins leave open.
    std::vector<BigInt> ways_;
};

} // namespace puzzlebench::lots
