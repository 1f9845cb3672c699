#pragma once

#include "solvers/core/run/step.h"

#include <QRectF>

#include <algorithm>
#include <cmath>

namespace puzzlebench {

/// Where the cells of a rectangular grid lie, numbered row by row.
struct CellGrid {
    int rows = 0;
    int columns = 0;
    QSizeF cell;
    double gap = 0;
    QPointF origin;

    int cells() const { return rows * columns; }
    QSizeF pitch() const { return cell + QSizeF(gap, gap); }
    QRectF bounds() const {
        return {origin, QSizeF(columns * pitch().width() - gap, rows * pitch().height() - gap)};
    }
    QRectF rect(int row, int column) const {
        return {origin + QPointF(column * pitch().width(), row * pitch().height()), cell};
    }
    QRectF rect(int index) const { return rect(index / columns, index % columns); }

    /// A gap belongs to the cell before it. Outside the grid, noSlot.
    int at(QPointF point) const {
        return bounds().contains(point) ? rowAt(point.y()) * columns + columnAt(point.x()) : noSlot;
    }

    /// Calls `visit(index)` for the cells that the window may show.
    template <class Visit>
    void forEachIn(const QRectF& window, Visit visit) const {
        if (cells() == 0)
            return;
        for (int row = rowAt(window.top()); row <= rowAt(window.bottom()); ++row)
            for (int column = columnAt(window.left()); column <= columnAt(window.right()); ++column)
                visit(row * columns + column);
    }

private:
    static int nearest(double position, int count) {
        return static_cast<int>(std::clamp(std::floor(position), 0.0, count - 1.0));
    }
    int rowAt(double y) const { return nearest((y - origin.y()) / pitch().height(), rows); }
    int columnAt(double x) const { return nearest((x - origin.x()) / pitch().width(), columns); }
};

} // namespace puzzlebench
