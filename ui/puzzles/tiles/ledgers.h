#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"
#include "ui/drawing/canvas.h"

namespace puzzlebench::tiles {

/// The tallies of both halves and the running total of their join.
void paintLedgers(Canvas& canvas, const Tiles& tiles, const QRectF& panel, const Board& board);

} // namespace puzzlebench::tiles
