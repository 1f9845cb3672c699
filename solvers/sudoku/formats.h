#pragma once

#include "solvers/core/format.h"

namespace puzzlebench::sudoku {

/// Puzzles on one line each and grids of rows, mixed as they come.
void readText(TextSource& source, const EntrySink& sink);
bool looksLikeSudoku(TextSource& source);

std::vector<Format> formats();

} // namespace puzzlebench::sudoku
