#pragma once

#include "solvers/puzzles/equations/puzzle.h"
#include "ui/drawing/cell_grid.h"

namespace puzzlebench::equations {

/// A sign, or one character of an operand.
struct Glyph {
    QRectF rect;
    int equation;
    const Token* token;
    const Place* place = nullptr;
    /// A digit of an exponent, which is small and stands high.
    bool raised = false;

    int unknown() const { return place ? place->unknown : noUnknown; }
};

/// One equation, with its number on the left and room on the right to say whether it holds.
struct Block {
    QRectF frame;
    QRectF label;
    QRectF verdict;
    /// The line above the result of a sum that is set in columns; empty otherwise.
    QRectF rule;
};

/// Where everything lies. It points into the puzzle, which must outlive it.
struct Layout {
    /// A bare layout has the equations alone.
    Layout(const Equations& puzzle, bool bare);

    std::vector<Glyph> glyphs;
    std::vector<Block> blocks;
    /// The numbers on offer, from the lowest. Its last row may not be full.
    CellGrid tray;
    QSizeF size;
};

} // namespace puzzlebench::equations
