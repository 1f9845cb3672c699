#pragma once

#include "solvers/core/run/run_control.h"
#include "solvers/puzzles/sudoku/model/grid.h"

namespace puzzlebench::sudoku {

class Sudoku;

// What a setter asks of a puzzle. Of the control, these use the stop request, the budget and the share done.

/// The givens that the other givens imply, so that any one of them can go and leave the same solutions.
Cells redundantGivens(const Sudoku& sudoku, RunControl& control);

/// For each cell, the digits that it holds in some solution.
Candidates possibleDigits(const Sudoku& sudoku, RunControl& control);

} // namespace puzzlebench::sudoku
