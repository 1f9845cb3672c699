#pragma once

#include "solvers/counting/estimate.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku {

/// Counts the solutions where they are few, and samples the search tree with the run's dice otherwise.
Estimate estimateSolutions(const Sudoku& sudoku, RunControl& control);

} // namespace puzzlebench::sudoku
