#pragma once

#include "solvers/puzzles/sudoku/model/constraint_kind.h"

namespace puzzlebench::sudoku {

using ConstraintKinds = std::vector<const ConstraintKind*>;

/// Every kind that a file can hold, in the order in which a layout has them.
const ConstraintKinds& constraintKinds();
/// Those that the field `rules` lists.
const ConstraintKinds& switchKinds();
/// The others, which a setter draws.
const ConstraintKinds& drawnKinds();

/// The clue in the one spelling that equal ones share: with its usual value, and its cells in order where
/// that has no meaning.
Clue normalised(const Shape& shape, Clue clue);
/// Why a normalised clue cannot stand, as an error's cause; or else empty.
QString faultOf(const Shape& shape, const Clue& clue);
/// By their kinds' order, and otherwise as they were.
Clues sortedByKind(Clues clues);

} // namespace puzzlebench::sudoku
