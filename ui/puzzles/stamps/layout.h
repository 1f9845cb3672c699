#pragma once

#include "solvers/puzzles/stamps/sheet.h"
#include "ui/drawing/cell_grid.h"

namespace puzzlebench::stamps {

/// Where a sheet is drawn. One that is too large to draw whole shows a window around some cell, and beside
/// that a map of all of it.
class Layout {
public:
    Layout(const Sheet& sheet, Value anchor);

    /// The cells that are drawn as stamps, and their places in the drawing.
    const QRect& window() const { return window_; }
    const CellGrid& grid() const { return grid_; }
    int cellAt(int place) const;
    /// noSlot outside the window.
    int placeOf(int cell) const;

    /// Empty where the window is the whole sheet.
    const QRectF& map() const { return map_; }
    QRectF windowOnMap() const;
    int cellOnMap(QPointF point) const;

    /// The window and the map together.
    QRectF bounds() const { return grid_.bounds().united(map_); }
    void moveBy(QPointF offset);

private:
    int rows_;
    int columns_;
    QRect window_;
    CellGrid grid_;
    QRectF map_;
};

} // namespace puzzlebench::stamps
