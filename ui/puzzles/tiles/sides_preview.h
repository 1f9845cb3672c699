#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"
#include "ui/drawing/canvas.h"
#include "ui/drawing/cell_grid.h"

namespace puzzlebench::tiles {

/// What a piece list shows when it is first read: a card for each order of sides, and beside those all the
/// tiles in the chosen order.
class SidesPreview {
public:
    struct Card {
        SideOrder order{};
        /// See objectionTo.
        QString objection;
    };

    explicit SidesPreview(const Tiles& tiles);

    QSizeF size() const;
    const std::vector<Card>& cards() const { return cards_; }
    const CellGrid& grid() const { return grid_; }
    int chosen() const;

    void paint(Canvas& canvas) const;

private:
    void paintCard(Canvas& canvas, int card) const;

    const Tiles& tiles_;
    std::vector<Card> cards_;
    CellGrid grid_;
    QRectF panel_;
    CellGrid tray_;
    /// The tile on the cards.
    int example_ = 0;
};

} // namespace puzzlebench::tiles
