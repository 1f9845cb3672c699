#pragma once

#include "solvers/core/model/generator.h"

namespace puzzlebench::sudoku {

/// Makes puzzles with one solution for the options' `box`, `alphabet` and constraints.
/// Settings: `level` and `technique`, by their IDs; `symmetry`, one of symmetries(); `size`, in place of
/// `box`; and `random`, which lists the kinds of constraint to draw anew.
Generator puzzleGenerator();

/// The values of the setting `symmetry`, the default first.
std::vector<Option> symmetries();

} // namespace puzzlebench::sudoku
