#pragma once

#include "solvers/puzzles/sudoku/model/grid.h"

namespace puzzlebench::sudoku {

constexpr bool isSettled(Digits digits) {
    return (digits & (digits - 1)) == 0;
}

/// Narrows candidates by singles and by cage sums, for any layout, and chooses where to guess.
/// After settle(), no cell's only candidate is open to a peer, and no digit has just one place in a house
/// without standing there alone.
class Propagator {
public:
    explicit Propagator(const Layout& layout);

    /// False at a contradiction.
    bool settle(Candidates& candidates);
    /// Few candidates, in houses that have often failed: on large grids this finds the hard corner first.
    /// noSlot where every cell is settled.
    int chooseCell(const Candidates& candidates) const;

private:
    bool settleHouse(const Cells& cells, Candidates& candidates);
    bool settleLoosePeers(Candidates& candidates);
    bool settleCage(const Cage& cage, Candidates& candidates);
    bool narrow(Digits& digits, Digits kept);

    const Layout& layout_;
    std::vector<double> failures_;
    bool changed_ = false;
};

} // namespace puzzlebench::sudoku
