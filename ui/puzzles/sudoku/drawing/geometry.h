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

    /// `gutter` is left free above the grid and to its left. With a `ring`, the cells are smaller, and leave
    /// room for clues all around them.
    Geometry(const Layout& layout, double gutter, bool ring);

    QRectF bounds() const { return cells_.bounds(); }
    double cellSide() const { return cells_.cell.width(); }
    QRectF cell(int cell) const { return cells_.rect(cell); }
    int cellAt(QPointF point) const { return cells_.at(point); }

    /// The same, but the ring counts as part of the cells next to it.
    int cellNear(QPointF point) const;
    /// From a graphic's units, and back.
    QPointF place(QPointF inCells) const { return cells_.origin + inCells * cellSide(); }
    QPointF inCells(QPointF point) const { return (point - cells_.origin) / cellSide(); }
    /// The grid with its ring.
    QRectF whole() const;
    /// The part of a cell that no clue's label or dot reaches into.
    QRectF markRoom(int cell) const { return marks_.bounds().translated(cells_.rect(cell).topLeft()); }
    /// A square.
    QRectF mark(int cell, int digit) const;
    /// The digit whose place in the cell is nearest.
    int markAt(int cell, QPointF point) const;

    /// Around the cells, and around any holes, this far inside their edge.
    QPainterPath outline(const Cells& cells, double inside = 0) const;

private:
    double ring_; ///< in cells
    CellGrid cells_;
    CellGrid marks_; ///< from a cell's top left corner
};

} // namespace puzzlebench::sudoku
