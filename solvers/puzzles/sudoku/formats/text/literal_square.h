#pragma once

#include "solvers/files/literal.h"
#include "solvers/puzzles/sudoku/formats/text/entries.h"

namespace puzzlebench::sudoku {

/// Whether the cells are digits of a grid of this size, but for a slip or two. An ID, a hash or a list of
/// other numbers may be as long as a grid.
bool fitsItsSize(const GridText& grid);

/// The grid that this very value is: a string of cells, a list of cells, or a list of rows of either sort.
/// Throws an InputError for one that is nearly a grid.
std::optional<GridText> squareIn(const Literal& value);

} // namespace puzzlebench::sudoku
