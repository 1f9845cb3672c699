#pragma once

#include "solvers/puzzles/sudoku/logic/solving.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku {

/// What can be said of a puzzle without giving anything away.
struct PuzzleStatus : logic::Assessment {
    /// "Hard · 3.2", or what stands in its place.
    QString summary;
    bool isPastCeiling = false;
};

/// A puzzle that rates above the ceiling is said to rate at least the next tenth.
PuzzleStatus statusOf(const Sudoku& sudoku, RunControl& control, logic::Rating ceiling = logic::searchRating);

} // namespace puzzlebench::sudoku
