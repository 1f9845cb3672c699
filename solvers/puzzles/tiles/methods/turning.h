#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench::tiles {

/// Whether `backtrack` meets this picture before all those that it becomes when the board is turned.
bool isFirstOfItsTurns(const Tiles& tiles, const Board& picture);

/// The solutions that this many pictures make: as many, or fewer where they count up to turning the board.
BigInt solutionsAmong(const BigInt& pictures, const Tiles& tiles, Monitor& monitor);

} // namespace puzzlebench::tiles
