#pragma once

#include "solvers/puzzles/sudoku/model/grid.h"

namespace puzzlebench::sudoku {

/// Narrows candidates by singles and by the conditions, for any layout, and chooses where to guess.
///
/// Only what watches a cell that has changed is looked at again: first its peers and its pairs, then its
/// houses for hidden singles, and then the dearer conditions, one at a time.
///
/// After settle(), no cell's only candidate is open to a peer, and no digit has just one place in a house
/// without standing there alone. A copy shares the tables, and may run on another thread.
class Propagator {
public:
    explicit Propagator(const Layout& layout);

    const Conditions& conditions() const;

    /// False at a contradiction.
    bool settle(std::span<Digits> candidates);
    /// The same after a guess, for candidates that were settled before it.
    bool settleWith(std::span<Digits> candidates, int cell, Digits kept);

    /// Few candidates, where guesses have often failed: that finds the hard corner first. noSlot where every
    /// cell is settled.
    int chooseCell(std::span<const Digits> candidates) const;

private:
    struct Tables;

    bool run(std::span<Digits> candidates);
    bool followCell(int cell, Narrower& candidates);
    bool runWatcher(int watcher, Narrower& candidates) const;
    bool settleHouse(const Cells& cells, Narrower& candidates) const;
    void blame(const Cells& cells);

    std::shared_ptr<const Tables> tables_;
    Cells changed_;
    /// A bit for each watcher that has to run: the houses, and then the conditions.
    std::vector<std::uint64_t> waiting_;
    /// For each cell. Whole numbers, so that every processor guesses alike.
    std::vector<std::int64_t> failures_;
    std::int64_t blamed_ = 0;
};

} // namespace puzzlebench::sudoku
