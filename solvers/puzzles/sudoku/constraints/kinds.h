#pragma once

#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/constraints/shared_parts.h"
#include "solvers/puzzles/sudoku/model/layout.h"

namespace puzzlebench::sudoku {

// Each kind is defined in a small file with its closest relatives, and listed in registry.cpp.

extern const ConstraintKind diagonals;
extern const ConstraintKind windoku;
extern const ConstraintKind antiKing;
extern const ConstraintKind antiKnight;
extern const ConstraintKind risingDiagonal;
extern const ConstraintKind fallingDiagonal;
extern const ConstraintKind disjointGroups;
extern const ConstraintKind nonconsecutive;
extern const ConstraintKind negativeDifference;
extern const ConstraintKind negativeRatio;
extern const ConstraintKind negativeXv;
extern const ConstraintKind jigsawRegions;
extern const ConstraintKind killerCages;
extern const ConstraintKind thermometers;
extern const ConstraintKind arrows;
extern const ConstraintKind whiteDots;
extern const ConstraintKind blackDots;
extern const ConstraintKind xvMarks;
extern const ConstraintKind whispers;
extern const ConstraintKind renbanLines;
extern const ConstraintKind sandwiches;
extern const ConstraintKind littleKillers;
extern const ConstraintKind oddCells;
extern const ConstraintKind evenCells;
extern const ConstraintKind quadruples;
extern const ConstraintKind regionSumLines;
extern const ConstraintKind palindromes;
extern const ConstraintKind betweenLines;
extern const ConstraintKind lockoutLines;
extern const ConstraintKind entropicLines;
extern const ConstraintKind modularLines;
extern const ConstraintKind nabnerLines;
extern const ConstraintKind zippers;
extern const ConstraintKind doubleArrows;
extern const ConstraintKind slowThermometers;
extern const ConstraintKind xSums;
extern const ConstraintKind skyscrapers;
extern const ConstraintKind numberedRooms;
extern const ConstraintKind greaterThan;
extern const ConstraintKind maximumCells;
extern const ConstraintKind minimumCells;
extern const ConstraintKind clones;
extern const ConstraintKind sameValues;
extern const ConstraintKind extraRegions;
extern const ConstraintKind looseRegions;
extern const ConstraintKind plainSums;
extern const ConstraintKind digitalRootCages;
extern const ConstraintKind columnIndexers;
extern const ConstraintKind rowIndexers;
extern const ConstraintKind boxIndexers;
extern const ConstraintKind relationLines;
extern const ConstraintKind relationGroups;

/// From the region of each cell, counting from 0.
Clues regionClues(const Shape& shape, const std::vector<int>& regionOf);
/// The shaft, after the cell of the bulb that it leaves from.
Cells arrowPath(const Shape& shape, const Clue& arrow);
/// 0 for a low digit, 1 for a middle one and 2 for a high one.
int entropyClass(const Shape& shape, int digit);

} // namespace puzzlebench::sudoku
