#pragma once

#include "solvers/core/run/run_control.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku {

// What a setter asks of a puzzle's solutions. Of the control, these use the stop request, the budget and the
// share done.

struct TrueCandidates {
    /// For each cell, the digits that it holds in some solution.
    Candidates possible;
    /// Those that it holds in just one, so that giving any of them would make the puzzle unique.
    Candidates deciding;
};

/// It seeks up to `witnesses` solutions for each candidate: 1 is enough for `possible`, and `deciding`
/// needs 2.
TrueCandidates trueCandidates(const Sudoku& sudoku, int witnesses, RunControl& control);

/// The puzzle's givens with few more, which leave one solution, and of which none is easily spared. Empty
/// where there is no solution.
std::optional<std::vector<int>> givensForUniqueness(const Sudoku& sudoku, RunControl& control);

} // namespace puzzlebench::sudoku
