#pragma once

#include "solvers/core/model/format.h"

namespace puzzlebench::tiles {

/// The number of cases, then twelve tiles for each, over any number of lines.
Format judgeFormat();

/// An optional line with the rows and columns, then four numbers a line.
Format pieceListFormat();
/// Whether a line near the start is four numbers. Too little to tell a piece list from other puzzles' text.
bool holdsPieces(TextSource& source);

} // namespace puzzlebench::tiles
