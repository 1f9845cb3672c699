#pragma once

#include "solvers/core/model/format.h"
#include "solvers/files/text_source.h"

// A line of HoDoKu's library, `:technique:digits:cells:deleted candidates:eliminations:placements:extra`.
// A + stands before each of the player's entries, and a candidate is its digit, its row and its column.
namespace puzzlebench::sudoku {

bool isLibraryLine(const QString& text);

/// The eliminations and placements are the technique's result, and so no part of the puzzle.
Entry libraryEntry(const QString& text, qint64 line);

} // namespace puzzlebench::sudoku
