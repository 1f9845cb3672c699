#pragma once

#include "solvers/puzzles/sudoku/model/constraint_kind.h"
#include "solvers/puzzles/sudoku/model/layout.h"

namespace puzzlebench::sudoku {

// What the generator's clues are drawn with. All of them hold in the full grid that they are drawn around.

/// Lines of the kind that meet neither each other nor the layout's other lines, and that together cover two
/// fifths of the grid. A line grows at random while `mayGrow(digits)` allows, and is then cut back until it
/// holds.
Clues randomLines(const ConstraintKind& kind, const Layout& layout, const Solution& solution, Dice& dice,
                  const std::function<bool(const std::vector<int>&)>& mayGrow);

/// On about two in three of the free edges for which `valueOf(one digit, other digit)` has a value.
Clues randomEdgeClues(const ConstraintKind& kind, const Layout& layout, const Solution& solution, Dice& dice,
                      const std::function<std::optional<int>(int, int)>& valueOf);

/// Each pair of cells that share an edge, once.
std::vector<Cells> allEdges(const Shape& shape);

} // namespace puzzlebench::sudoku
