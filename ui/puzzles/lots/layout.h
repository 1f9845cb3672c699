#pragma once

#include "solvers/puzzles/lots/puzzle.h"
#include "ui/drawing/cell_grid.h"

namespace puzzlebench::lots {

/// A column for each country, in several bands where they are many. From the top, a column has its levels,
/// its name and its number. The seats or the sweep's table lie under the last band.
class Layout {
public:
    static constexpr int mostLevels = 11;

    explicit Layout(const Lots& lots);

    const CellGrid& columns() const { return columns_; }
    double width() const;
    int levels() const { return levels_; }
    /// The people that a level stands for.
    int unit() const { return unit_; }
    /// Whether each person can be drawn; otherwise a column is a bar.
    bool drawsFigures() const { return unit_ == 1 && columns_.rows == 1; }

    /// Level 0 is the lowest.
    QRectF level(int country, int level) const;
    QRectF bar(int country, Value people) const;
    QRectF name(int country) const;
    QRectF number(int country) const;

private:
    CellGrid columns_;
    int unit_ = 1;
    int levels_ = 0;
};

} // namespace puzzlebench::lots
