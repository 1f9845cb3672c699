#pragma once

#include "solvers/puzzles/sudoku/formats/collector.h"

// Grids in JSON and in the literals of programs, however deep they lie.
namespace puzzlebench::sudoku {

/// Whether the literal that opens that many lines ahead holds a grid, or is a Sudoku in a form that is not
/// read.
bool literalHoldsGrid(TextSource& source, std::size_t ahead);

/// Reads on from the first line until the brackets close.
void readLiteral(const Line& first, TextSource& source, Collector& collector);

} // namespace puzzlebench::sudoku
