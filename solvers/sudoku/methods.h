#pragma once

#include "solvers/sudoku/puzzle.h"

namespace puzzlebench::sudoku {

void fillFewestFirst(const Sudoku& sudoku, Monitor& monitor);
void fillInReadingOrder(const Sudoku& sudoku, Monitor& monitor);
void propagateSingles(const Sudoku& sudoku, Monitor& monitor);

} // namespace puzzlebench::sudoku
