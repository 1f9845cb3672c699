#pragma once

#include "solvers/puzzles/sudoku/model/layout.h"

namespace puzzlebench::sudoku {

// Conditions that know which of their cells are peers, and so narrow more. The layout and the condition must
// outlive them.

/// A digit that the set needs, and has only inside one house, leaves the rest of that house.
class PointingSet {
public:
    PointingSet(const Layout& layout, const SetCondition& set);

    bool narrow(Narrower& candidates) const;

private:
    struct Crossing {
        Cells ownOutside;
        Cells restOfHouse;
    };

    const SetCondition& set_;
    std::vector<Crossing> crossings_;
};

/// Peers cannot all take their lowest digit, nor all their highest. The last three open cells are tried in
/// every way.
class GroupedSum {
public:
    GroupedSum(const Layout& layout, const SumCondition& sum);

    bool narrow(Narrower& candidates) const;

private:
    bool narrowByGroups(Narrower& candidates) const;
    bool narrowLastCells(std::span<const int> places, int rest, Narrower& candidates) const;

    const Layout& layout_;
    const SumCondition& sum_;
    std::vector<std::vector<int>> groups_;
};

} // namespace puzzlebench::sudoku
