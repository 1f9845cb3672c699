#pragma once

#include "solvers/core/model/column.h"
#include "solvers/core/model/method.h"
#include "solvers/puzzles/sudoku/logic/solving.h"

namespace puzzlebench::sudoku {
class Sudoku;
}

namespace puzzlebench::sudoku::logic {

/// The method `logic`.
Method method();
Column ratingColumn();

/// A deduction on the path to the solution.
struct Move {
    /// Before the deduction: for each blank its candidates, and none for a filled cell.
    Candidates candidates;
    Deduction deduction;
};

/// What a watched step of `logic` did; null for any other step. The step's board already holds the digits
/// that the move places. Any thread may ask.
std::shared_ptr<const Move> moveOf(const Step& step);

/// For Puzzle::name, of a "move".
QString captionOf(const Sudoku& sudoku, Value move);

/// Takes the easiest step until the grid is full, searching where no technique gets further. The puzzle must
/// have this solution alone. `visit` sees each step before it is applied.
Difficulty walk(const Sudoku& sudoku, const Solution& solution, RunControl& control,
                const std::function<void(const Position&, const Deduction&)>& visit);

} // namespace puzzlebench::sudoku::logic
