#pragma once

#include "solvers/puzzles/sudoku/model/layout.h"
#include "ui/drawing/cell_grid.h"

#include <QPainterPath>

namespace puzzlebench::sudoku {

/// Where the cells of a grid, and the pencil marks in them, are drawn.
class Geometry {
public:
    static constexpr double side = 576;
    static constexpr double margin = 2;

    /// `gutter` is left free above the grid and to its left.
    Geometry(const Layout& layout, double gutter);

    QRectF bounds() const { return cells_.bounds(); }
    double cellSide() const { return cells_.cell.width(); }
    QRectF cell(int cell) const { return cells_.rect(cell); }
    int cellAt(QPointF point) const { return cells_.at(point); }

    /// A square.
    QRectF mark(int cell, int digit) const;
    /// The digit whose place in the cell is nearest.
    int markAt(int cell, QPointF point) const;

    /// Around the cells, and around any holes, this far inside their edge.
    QPainterPath outline(const Cells& cells, double inside = 0) const;

private:
    CellGrid cells_;
    CellGrid marks_; ///< from a cell's top left corner
};

} // namespace puzzlebench::sudoku
