#pragma once

#include "solvers/core/model/format.h"
#include "solvers/files/text_source.h"

namespace puzzlebench::sudoku {

/// Puzzles on one line each, grids of rows or of pencil marks, links and literals, mixed as they come.
bool looksLikePlainText(TextSource& source);
void readPlainText(TextSource& source, const EntrySink& sink);

bool looksLikeSadMan(TextSource& source);
void readSadMan(TextSource& source, const EntrySink& sink);

bool looksLikeOpenSudoku(TextSource& source);
void readOpenSudoku(TextSource& source, const EntrySink& sink);

/// Game IDs, or a saved game.
bool looksLikeSolo(TextSource& source);
void readSolo(TextSource& source, const EntrySink& sink);

} // namespace puzzlebench::sudoku
