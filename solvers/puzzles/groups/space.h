#pragma once

#include "solvers/counting/solution_space.h"
#include "solvers/puzzles/groups/seats.h"

namespace puzzlebench::groups {

/// The groupings in the order of `list`. The ways to finish a half-filled one have a formula, so a solution
/// is found by a binary search for the person in each seat.
class GroupingSpace : public SolutionSpace {
public:
    GroupingSpace(const Groups& puzzle, Monitor& monitor);

    BigInt size() const override { return size_; }
    Board at(BigInt rank, Monitor& monitor) const override;
    std::vector<BigInt> frequencies(const Trait& trait, Monitor& monitor) const override;

private:
    /// For each of those who wait, the groupings that have them in this group.
    std::vector<BigInt> timesIn(int group, Monitor& monitor) const;

    const Groups& puzzle_;
    std::vector<Seat> seats_;
    /// Of all seatings, one in this many keeps every seat after the one that it follows.
    BigInt orders_ = 1;
    BigInt size_;
};

} // namespace puzzlebench::groups
