#pragma once

#include "ui/board/editor.h"

namespace puzzlebench::sudoku {

/// Asks in a table which digits may follow which. The pairs are as Clue::numbers holds them.
void choosePairs(EditorHost& host, int size, const std::vector<int>& pairs,
                 std::function<void(const std::vector<int>&)> accept);

} // namespace puzzlebench::sudoku
