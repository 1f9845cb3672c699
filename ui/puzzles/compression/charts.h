#pragma once

#include "solvers/puzzles/compression/puzzle.h"
#include "ui/drawing/canvas.h"

namespace puzzlebench::compression {

/// How often each code has come so far.
void paintHistogram(Canvas& canvas, const QRectF& area, const Board& board);
/// The bits for each value, before and after.
void paintEntropies(Canvas& canvas, const QRectF& area, const Board& board);

} // namespace puzzlebench::compression
