#pragma once

#include "solvers/puzzles/groups/puzzle.h"
#include "ui/drawing/cell_grid.h"

namespace puzzlebench::groups {

struct Card {
    static constexpr double headerHeight = 44;
    static constexpr double footerHeight = 30;

    QRectF frame;
    CellGrid seats;
};

/// A bench with a place for each person, and under it a card for each group, in rows.
struct Layout {
    Layout(const Groups& puzzle, bool withBench);

    /// Empty without a bench.
    QRectF benchFrame;
    CellGrid bench;
    std::vector<Card> cards;
    /// A line under the cards. It grows with the board, so that it can be read when the chips cannot.
    QRectF summary;

    QSizeF size() const { return {summary.right(), summary.bottom()}; }
};

} // namespace puzzlebench::groups
