#pragma once

#include "solvers/core/model/batch_solver.h"
#include "solvers/puzzles/sudoku/search/solutions.h"
#include "solvers/puzzles/sudoku/search/tuned/solver.h"

// The tuned solver of plain 9 × 9 grids, in the terms of the rest.

namespace puzzlebench::sudoku {

/// Past so many, a lone puzzle is better off with all the lanes.
inline constexpr int guessesAlone = 200;

tuned::Marks toMarks(const Candidates& candidates);
Solution toSolution(const tuned::Marks& marks);

/// As tuned::solve, stoppable through the control. A few sparse grids have no solution for a reason that
/// guessing takes minutes to find, so a long search without one asks the SAT solver whether to go on.
void solveTunedBatch(std::span<tuned::Search> searches, tuned::Settings settings, RunControl& control);

/// The shorthand is 81 characters: 1 to 9, and a full stop for a blank, as `line` writes it.
BatchSolver batchSolver();
/// Empty unless the text is just 81 digits and full stops.
QByteArray toShorthand(QStringView cells);

} // namespace puzzlebench::sudoku
