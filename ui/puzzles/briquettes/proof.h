#pragma once

#include "solvers/puzzles/briquettes/puzzle.h"
#include "ui/drawing/canvas.h"

namespace puzzlebench::briquettes {

/// The formula's proof as far as the board has it: three triangles of numbers, and their sum.
void paintProof(Canvas& canvas, QSizeF page, const Briquettes& pile, const Board& board);

} // namespace puzzlebench::briquettes
