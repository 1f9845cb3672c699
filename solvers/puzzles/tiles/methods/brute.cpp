// Brute force, to be raced against the pruning of the textbook method.

#include "solvers/counting/every_order.h"
#include "solvers/puzzles/tiles/methods/methods.h"
#include "solvers/puzzles/tiles/methods/turning.h"

namespace puzzlebench::tiles {
namespace {

constexpr Phrase putBlindly{
    StepKind::Guess, Tr::noop("Put {2:face} in {1:cell}, without looking whether it fits."), Orders::Put};
constexpr Phrase putLastOne{StepKind::Forced, Tr::noop("Only {2:face} is left for {1:cell}."), Orders::Put};
constexpr Phrase clearPlace{StepKind::Undo, Tr::noop("Everything has been tried in {1:cell}. Empty it."),
                            Orders::Clear};
constexpr Phrase boardFails{StepKind::DeadEnd,
                            Tr::noop("Only now comes the test: an edge of {1:cell} does not match."),
                            Orders::Fails};
constexpr Phrase boardIsTurned{
    StepKind::Note, Tr::noop("Every edge matches, but this is another picture turned round."), Orders::Holds};
constexpr Phrase boardHolds{StepKind::Solution, Tr::noop("Every edge passes the test: a new picture."),
                            Orders::Holds};

} // namespace

void tryBlindly(const Tiles& tiles, Monitor& monitor) {
    const Board& board = monitor.board();
    const std::vector<int> open = tiles.openCells(0, tiles.grid().cells());
    const auto unused = [&](int) {
        std::vector<int> copies = tiles.stock();
        for (const int cell : open)
            if (const Face* face = tiles.faceIn(board[cell]))
                --copies[face->design];
        std::vector<Value> left;
        for (int face = 0; face < std::ssize(tiles.faces()); ++face)
            if (copies[tiles.faces()[face].design] > 0)
                left.push_back(slotValue(face));
        return left;
    };
    const auto test = [&] {
        if (const std::vector<Mismatch> mismatches = tiles.mismatches(board); !mismatches.empty())
            monitor.step(boardFails, noSlot, {mismatches.front().cell});
        else if (tiles.counting() == Counting::Essential && !isFirstOfItsTurns(tiles, board))
            monitor.step(boardIsTurned);
        else
            monitor.solution(boardHolds);
    };
    tryEveryOrder({open, emptyCell, unused, test, putBlindly, putLastOne, clearPlace}, monitor);
}

} // namespace puzzlebench::tiles
