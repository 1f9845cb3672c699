#pragma once

#include "solvers/puzzles/candles/puzzle.h"
#include "ui/drawing/cell_grid.h"

namespace puzzlebench::candles {

/// Five rows of cakes, chosen so that both ends of some years show, each with room to move. Where the ends
/// lie far apart, the ages between the second row and the third are left out.
class Shelves {
public:
    static constexpr int rows = 5;
    static constexpr int rowsBeforeGap = 2;
    static constexpr double width = 600;

    explicit Shelves(const Years& around);

    const CellGrid& grid() const { return grid_; }
    Years agesIn(int row) const;
    Value ageAt(int cake) const { return agesIn(cake / grid_.columns).first + cake % grid_.columns; }
    Years leftOut() const { return {agesIn(rowsBeforeGap - 1).last + 1, agesIn(rowsBeforeGap).first - 1}; }

private:
    CellGrid grid_;
    /// Rows are numbered from the one that begins at age 1.
    Value upperRow_;
    Value lowerRow_;
};

} // namespace puzzlebench::candles
