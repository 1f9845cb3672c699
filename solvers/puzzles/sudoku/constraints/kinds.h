#pragma once

#include "solvers/puzzles/sudoku/model/constraint_kind.h"

namespace puzzlebench::sudoku {

// Each kind is defined in a file of its own, and listed in registry.cpp.

extern const ConstraintKind diagonals;
extern const ConstraintKind windoku;
extern const ConstraintKind antiKing;
extern const ConstraintKind antiKnight;
extern const ConstraintKind jigsawRegions;
extern const ConstraintKind killerCages;

} // namespace puzzlebench::sudoku
