#pragma once

#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "ui/panels/controls.h"
#include "ui/puzzles/sudoku/editing/editor.h"

namespace puzzlebench::sudoku {

inline SudokuEditor& editorOf(const BoardWidget& board) {
    return static_cast<SudokuEditor&>(board.editor());
}

inline QString labelOf(const ConstraintKind& rule) {
    const QString name = Tr::tr(rule.title);
    return name.front().toUpper() + name.sliced(1);
}

} // namespace puzzlebench::sudoku
