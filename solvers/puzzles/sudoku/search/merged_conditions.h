#pragma once

#include "solvers/puzzles/sudoku/model/layout.h"

namespace puzzlebench::sudoku {

/// What all the constraints ask beyond that peers differ, in one spelling: at most one condition for a cell
/// or for a pair of cells, which also knows whether they are peers, and a sum of peers as its sets of digits.
Conditions mergedConditions(const Layout& layout);

/// The same, with the sums that follow from those of the houses. They add nothing to the rules, but a search
/// that lacks them would have to find them out again and again.
Conditions conditionsForSearch(const Layout& layout);

/// The places of a sum in groups, of which each has one weight and only cells that see each other.
std::vector<std::vector<int>> groupsOfPeers(const Layout& layout, const SumCondition& sum);

} // namespace puzzlebench::sudoku
