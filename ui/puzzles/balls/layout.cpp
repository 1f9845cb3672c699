#include "ui/puzzles/balls/layout.h"

namespace puzzlebench::balls {
namespace {

constexpr double rowsWidth = boardSize.width() - rowsLeft;

CellGrid rowsOfCells(int rows, int columns, double top, double height, double gap) {
    return {rows,
            columns,
            {(rowsWidth + gap) / columns - gap, (height + gap) / rows - gap},
            gap,
            {rowsLeft, top}};
}

} // namespace

Game::Game(const Balls& balls, const Scene& scene)
    : byHand(scene.mode != Scene::Mode::Running || scene.board[Left] == nowhere),
      pile(balls.playedPile()),
      ballsAtStart(balls.piles()[pile]),
      position(balls.afterMoves()),
      mover(balls.playerIsToMove() ? 0 : 1) {
    if (byHand)
        return;
    const auto number = [&](Slot slot) { return static_cast<int>(std::max<Value>(scene.board[slot], 0)); };
    pile = static_cast<int>(scene.board[PileAsked]);
    position = {number(Left), number(Mine), number(Theirs)};
    ballsAtStart = position.left + position.mine + position.theirs;
    mover = number(MovesMade) % 2;
}

CellGrid Game::ballGrid() const {
    constexpr int mostBalls = 120;
    if (ballsAtStart == 0 || ballsAtStart > mostBalls)
        return {};
    const QRectF room = pileArea.adjusted(12, 42, -12, -10);
    const auto rowsFor = [&](int columns) { return (ballsAtStart + columns - 1) / columns; };
    int columns = 5;
    while (rowsFor(columns) * room.width() / columns > room.height())
        columns += columns < 10 ? 1 : 5;
    const double pitch = room.width() / columns;
    CellGrid grid{rowsFor(columns), std::min(columns, ballsAtStart), QSizeF(pitch, pitch) * 0.88,
                  pitch * 0.12};
    grid.origin = room.center() - grid.bounds().center();
    return grid;
}

CellGrid takeGrid() {
    return rowsOfCells(1, 16, 216, 28, 4);
}

CellGrid pileGrid(const Balls& balls) {
    const int rows = balls.pilesShown() > 8 ? 2 : 1;
    const int columns = std::max((balls.pilesShown() + rows - 1) / rows, 5);
    return rowsOfCells(rows, columns, 258, 72, 4);
}

Strip::Strip(const Balls& balls, const Scene& scene) {
    constexpr int mostColumns = 20;
    constexpr double top = 392;
    constexpr double height = boardSize.height() - top - 2;
    const Value atWork = scene.mode == Scene::Mode::Running ? scene.board[Left] : nowhere;
    const bool inStrip = atWork != nowhere && atWork < balls.sizesShown();
    byParities = inStrip || balls.sizesShown() <= mostColumns;
    if (inStrip)
        firstSize = static_cast<int>(atWork) / mostColumns * mostColumns;
    const int columns = std::clamp(balls.sizesShown() + 2, 12, mostColumns);
    const int rows = byParities ? Position::parityPairs : (balls.sizesShown() + columns - 1) / columns;
    grid = rowsOfCells(rows, columns, top, std::min(height, 36.0 * rows), 2);
}

} // namespace puzzlebench::balls
