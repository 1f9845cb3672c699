#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench::tiles {

/// The tiles of two cells change places, and lie as these faces. One that only turns has both cells the same.
struct Swap {
    std::array<int, 2> cells{};
    std::array<int, 2> faces{};
    /// In matched edges.
    int gain = 0;
};

/// Of a full board.
int mismatchesAt(const Tiles& tiles, const Board& board, int cell);

/// The swap with this cell that gains most and keeps the pins and the rim. It gains 0 where none helps.
Swap bestSwap(const Tiles& tiles, Board board, int cell, RunControl& control);

} // namespace puzzlebench::tiles
