#pragma once

#include "solvers/puzzles/sudoku/play/practice.h"
#include "ui/puzzles/sudoku/editing/hint_controller.h"

namespace puzzlebench::sudoku {

/// The task, or what there is to say of the player's answer to it.
Advice practiceAdvice(const Exercise& exercise, const MoveVerdict& verdict);

} // namespace puzzlebench::sudoku
