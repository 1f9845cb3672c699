#pragma once

#include "solvers/puzzles/sudoku/formats/text/grid_rows.h"

namespace puzzlebench::sudoku {

/// A label for each cell of a square grid, as its borders divide it into boxes or a jigsaw's regions. Empty
/// where none are drawn. Throws an InputError where they divide it in another way.
QString drawnRegions(const GridRows& rows);

} // namespace puzzlebench::sudoku
