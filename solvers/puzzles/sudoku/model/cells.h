#pragma once

#include "solvers/puzzles/sudoku/model/bits.h"

#include <QString>

#include <vector>

namespace puzzlebench::sudoku {

using Cells = std::vector<int>;
/// For each cell, the digits that it may hold.
using Candidates = std::vector<Digits>;
/// A digit for each cell.
using Solution = std::vector<int>;

/// "r1c1, r1c2", cut short where there are many.
QString cellNames(const Shape& shape, const Cells& cells);

/// The cells that share an edge with this one, in reading order.
Cells neighboursOf(const Shape& shape, int cell);

/// The cells in groups that hang together along edges, the largest first.
std::vector<Cells> piecesOf(const Shape& shape, Cells cells);

} // namespace puzzlebench::sudoku
