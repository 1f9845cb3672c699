#pragma once

#include "solvers/puzzles/sudoku/model/grid.h"

namespace puzzlebench::sudoku {

/// Narrows candidates by singles and by the constraints, for any layout, and chooses where to guess.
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
    bool settleHouse(const Cells& cells, Narrower& candidates) const;
    bool settleLoosePeers(Narrower& candidates) const;

    const Layout& layout_;
    std::vector<double> failures_;
    /// The cells that have loose peers.
    Cells withLoosePeers_;
};

} // namespace puzzlebench::sudoku
