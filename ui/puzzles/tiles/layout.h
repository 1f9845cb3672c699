#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"
#include "ui/drawing/cell_grid.h"

namespace puzzlebench::tiles {

/// The arrangement that makes the tiles largest.
CellGrid trayIn(const QRectF& room, int tiles);

/// Where things lie: the board, and beside or under it a panel for the tray or the tallies.
struct Layout {
    static constexpr double headingHeight = 26;

    explicit Layout(const Tiles& tiles);

    /// Its tiles touch, and a full board has the window to itself.
    bool isLarge;
    /// The board with its rim. It begins at the origin, so a thumbnail is this alone.
    QRectF frame;
    CellGrid board;
    QRectF panel;
    /// Its last row may have more places than there are tiles.
    CellGrid tray;
    QSizeF size;
};

} // namespace puzzlebench::tiles
