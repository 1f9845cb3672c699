#pragma once

#include "solvers/core/base/dice.h"
#include "solvers/puzzles/sudoku/model/layout.h"

namespace puzzlebench::testing {

/// The ID of a rule that a full grid breaks; empty where there is none. Each rule is stated here once more,
/// as plainly as can be, and without the code under test.
QString ruleBrokenBy(const sudoku::Solution& grid, const sudoku::Shape& shape, const sudoku::Clues& clues);

/// A well-formed clue of a drawn kind, with random cells and numbers. It need not hold anywhere.
sudoku::Clue randomClue(const sudoku::ConstraintKind& kind, const sudoku::Shape& shape, Dice& dice);
/// One that holds in the grid, beside the others.
sudoku::Clue randomClueIn(const sudoku::Solution& grid, const sudoku::ConstraintKind& kind,
                          const sudoku::Shape& shape, sudoku::Clues others, Dice& dice);

} // namespace puzzlebench::testing
