#pragma once

#include "solvers/puzzles/sudoku/logic/solving.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku {

/// What can be said of a puzzle without giving anything away.
struct PuzzleStatus : logic::Assessment {
    /// Where the rules contradict each other: how, and the cells at fault. That takes a search of its own, so
    /// statusOf leaves these empty.
    QString fault;
    Cells faults;
    /// "Hard · 3.2", or what stands in its place.
    QString summary;
};

PuzzleStatus statusOf(const Sudoku& sudoku, RunControl& control);

} // namespace puzzlebench::sudoku
