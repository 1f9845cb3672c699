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

bool shareEdge(const Shape& shape, int one, int other);

/// From a cell to the rim, in steps of so many rows and columns. Empty where it starts outside the grid.
Cells rayFrom(const Shape& shape, int row, int column, int down, int right);

/// Each cell once, where it first comes.
Cells withoutRepeats(const Cells& cells);

/// The cells in groups that hang together along edges, the largest first.
std::vector<Cells> piecesOf(const Shape& shape, Cells cells);

} // namespace puzzlebench::sudoku
