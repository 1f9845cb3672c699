#pragma once

#include "solvers/puzzles/sudoku/model/constraint_kind.h"
#include "solvers/puzzles/sudoku/model/layout.h"

namespace puzzlebench::sudoku {

// Which clue a click or the cursor means. A point is in a graphic's units, and may lie outside the grid.

/// Those of the kind, or of any drawn kind where that is null, with the likeliest first.
Clues cluesAt(const Layout& layout, const ConstraintKind* kind, int cell, std::optional<QPointF> point);

/// The cells of a clue on the cell's edge or corner that is nearest to the point.
Cells edgeNear(const Shape& shape, int cell, QPointF point);
Cells cornerNear(const Shape& shape, QPointF point);

/// The rows, columns or diagonals that an outside clue at the point could be for. With no such point, those
/// that begin in the cell.
std::vector<Cells> linesFrom(const Shape& shape, const ConstraintKind& kind, int cell,
                             std::optional<QPointF> point);

} // namespace puzzlebench::sudoku
