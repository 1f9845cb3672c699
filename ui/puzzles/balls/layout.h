#pragma once

// Where the parts of the board lie, for the painter and the editor alike.

#include "solvers/puzzles/balls/puzzle.h"
#include "ui/drawing/cell_grid.h"
#include "ui/drawing/painter.h"

namespace puzzlebench::balls {

inline constexpr QSizeF boardSize(660, 530);
inline constexpr QRectF pileArea(160, 0, 340, 200);
inline constexpr std::array<QRectF, 2> holdingAreas{{{0, 0, 148, 200}, {512, 0, 148, 200}}};
/// The rows below the game have their labels to the left of this.
inline constexpr double rowsLeft = 100;

/// The game on the table: the one played by hand, or the one that a method is looking at.
struct Game {
    Game(const Balls& balls, const Scene& scene);

    /// A cell for each ball of the pile as it began. No cells where there are too many to draw.
    CellGrid ballGrid() const;

    bool byHand;
    /// Among the piles; `nowhere` where a method looks at a size for its own sake.
    int pile;
    int ballsAtStart;
    Position position;
    /// The holding of the player to move: 0 on the left, 1 on the right.
    int mover;
};

/// A switch for each of the smallest amounts.
CellGrid takeGrid();
CellGrid pileGrid(const Balls& balls);

/// The results by pile size. Where one row of sizes is enough, or a method is at work in one, each column has
/// a cell for each pair of parities. Otherwise the sizes fill several rows, with the results of new games.
struct Strip {
    Strip(const Balls& balls, const Scene& scene);

    int sizeIn(int cell) const { return firstSize + (byParities ? cell % grid.columns : cell); }
    int paritiesIn(int cell) const { return byParities ? cell / grid.columns : 0; }

    bool byParities;
    int firstSize = 0;
    CellGrid grid;
};

} // namespace puzzlebench::balls
