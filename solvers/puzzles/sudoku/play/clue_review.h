#pragma once

#include "solvers/core/run/run_control.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku {

/// Some of what a setter has put on the grid.
struct ClueSet {
    /// With a given, or with only some digits allowed.
    Cells cells;
    Clues clues;
    /// How many were too hard to decide within a bounded search.
    int undecided = 0;

    bool empty() const { return cells.empty() && clues.empty(); }
    /// "r1c1, r1c2; the cage of 3 at r1c1", cut short where there are many.
    QString names(const Shape& shape) const;
};

/// The givens and clues that the others imply, so that any one of them can go and leave the same solutions.
/// Those that are undecided are left out.
ClueSet redundantClues(const Sudoku& sudoku, RunControl& control);

/// For a puzzle with no solution: givens and clues that have none together, while any fewer of them have one.
/// Those that are undecided stay in. The rows, columns, boxes and regions are taken for granted.
ClueSet minimalConflict(const Sudoku& sudoku, RunControl& control);

} // namespace puzzlebench::sudoku
