#pragma once

#include "solvers/core/model/generator.h"
#include "solvers/puzzles/sudoku/search/solutions.h"

// Regions and cages are drawn around a full grid, so the rules that they make always have a solution.

namespace puzzlebench::sudoku {

/// The layout's boxes or regions, reshaped. For Variant::regions.
std::vector<int> drawRegions(const Layout& layout, const Solution& solution, Dice& dice);

/// Cages over the whole grid, mostly of two to four cells.
std::vector<Cage> drawCages(const Shape& shape, const Solution& solution, Dice& dice);

} // namespace puzzlebench::sudoku
