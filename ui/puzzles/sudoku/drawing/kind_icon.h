#pragma once

#include "solvers/puzzles/sudoku/model/constraint_kind.h"
#include "ui/drawing/theme.h"

#include <QPixmap>

namespace puzzlebench::sudoku {

/// A sample of the rule on a few cells.
QPixmap kindIcon(const ConstraintKind& kind, const Theme& theme, int side, double pixelRatio);

} // namespace puzzlebench::sudoku
