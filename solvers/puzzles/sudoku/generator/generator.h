#pragma once

#include "solvers/core/model/generator.h"

namespace puzzlebench::sudoku {

/// Makes puzzles with one solution for the options' `box`, `alphabet`, `rules`, `regions` and `cages`.
/// Settings: `level` and `technique`, by their IDs; `symmetry`, one of symmetries(); `size`, in place of
/// `box`; and `random`, which is "jigsaw", "killer" or "jigsaw,killer", to draw new regions or cages too.
Generator puzzleGenerator();

/// The values of the setting `symmetry`, the default first.
std::vector<Option> symmetries();

} // namespace puzzlebench::sudoku
