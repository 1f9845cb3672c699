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
/// The first measures all three.
Column ratingColumn();
Column levelColumn();
Column hardestColumn();

/// Takes the easiest step until the grid is full, searching where no technique gets further. The puzzle must
/// have this solution alone. `visit` sees each step before it is applied.
Difficulty walk(const Sudoku& sudoku, const Solution& solution, RunControl& control,
                const std::function<void(const Position&, const Deduction&)>& visit,
                const Repertoire& repertoire = {});

} // namespace puzzlebench::sudoku::logic
