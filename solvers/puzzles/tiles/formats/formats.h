#pragma once

#include "solvers/core/model/format.h"

namespace puzzlebench::tiles {

/// The number of cases, then twelve tiles for each, over any number of lines.
Format judgeFormat();

/// An optional line with the rows and columns, then four numbers a line.
Format pieceListFormat();
/// Whether a line near the start is four numbers. Too little to tell a piece list from other puzzles' text.
bool holdsPieces(TextSource& source);

/// Links that hold a whole board, to the viewers at e2.bucas.name and eternity2.dev. The first reads both.
Format bucasFormat();
Format eternityLinkFormat();

/// The board's side, then for each tile four binary words and a pin.
Format binaryCsvFormat();
/// An object with `width`, `height`, `pieces` and `hints`.
Format pieceJsonFormat();

/// A table whose header names the sides, with edges such as "fox/top".
Format namedEdgesFormat();

} // namespace puzzlebench::tiles
