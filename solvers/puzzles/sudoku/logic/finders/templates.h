#pragma once

#include "solvers/puzzles/sudoku/logic/finders/technique_finder.h"

namespace puzzlebench::sudoku::logic {

/// Larger grids have too many.
inline constexpr int largestWithTemplates = 9;

/// Every way to give the digit one cell in each house that still lacks it.
std::vector<CellSet> templatesOf(const TechniqueFinder& finder, int digit);

/// The candidates of the digit that are in none of its templates.
CellSet outsideTemplates(const TechniqueFinder& finder, int digit, std::span<const CellSet> templates);

} // namespace puzzlebench::sudoku::logic
