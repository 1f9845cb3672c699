#pragma once

#include "solvers/core/model/generator.h"
#include "solvers/puzzles/sudoku/search/solutions.h"

namespace puzzlebench::sudoku {

/// Cells that a symmetry maps onto each other, so that they are givens together or not at all.
using Orbits = std::vector<Cells>;

/// A full grid, and the orbits that were emptied one after another while it stayed the only solution.
struct DugGrid {
    Solution solution;
    Orbits emptied;

    /// With only the first so many emptied.
    Candidates allowed(const Shape& shape, std::size_t orbits) const;
};

/// Throws an InputError where the rules allow no grid.
Solution randomSolution(const Layout& layout, Dice& dice, RunControl& control);

/// Tries each orbit once, in random order. Up to 9 × 9, none is left that could go; in a larger grid, one
/// stays where a short search cannot prove that it may go.
DugGrid dig(const Layout& layout, Solution solution, Orbits orbits, Dice& dice, RunControl& control);

/// Plain 9 × 9 puzzles from random solutions, as many as the tuned solver digs at the cost of a few.
std::vector<DugGrid> digPlainBatch(const Orbits& orbits, Dice& dice, RunControl& control);

} // namespace puzzlebench::sudoku
