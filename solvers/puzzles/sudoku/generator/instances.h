#pragma once

#include "solvers/core/model/puzzle.h"

namespace puzzlebench::sudoku {

/// For Kind::random. The givens come from a full grid, but may leave many solutions.
QJsonObject randomFields(int size, Dice& dice);

/// For Kind::simplify: the puzzle without some of its givens.
std::vector<QJsonObject> smallerInstances(const Puzzle& puzzle);

} // namespace puzzlebench::sudoku
