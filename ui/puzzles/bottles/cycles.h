#pragma once

#include "solvers/puzzles/bottles/puzzle.h"

namespace puzzlebench::bottles {

/// The cycles of a shelf that is small enough to be on the board whole.
struct Cycles {
    explicit Cycles(const Order& order);

    int fewestSwaps() const { return static_cast<int>(ofPlace.size() - lengths.size()); }

    /// Numbered from 0, in the order of their first places.
    std::vector<int> ofPlace;
    std::vector<int> lengths;
};

/// The bottle at each place that the board shows.
Order shownOrder(const Bottles& bottles, const Board& board);

} // namespace puzzlebench::bottles
