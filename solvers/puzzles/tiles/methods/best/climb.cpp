// The textbook way to a good board: hill climbing. It ends on a board that no single swap improves, which is
// seldom the best.

#include "solvers/puzzles/tiles/methods/best/best_board.h"
#include "solvers/puzzles/tiles/methods/best/swaps.h"

namespace puzzlebench::tiles {

const char* const climbInWords = Tr::noop("lay every tile, keeping pins and rim\n"
                                          "for each tile that has a mismatch:\n"
                                          "  try swapping it with every other\n"
                                          "    no swap gains: leave it\n"
                                          "    else make the best swap\n"
                                          "if any swap was made, go round again\n"
                                          "otherwise stop: a local optimum");

namespace {

constexpr Phrase layAll{StepKind::Note, Tr::noop("Lay every tile. {1} of the {2} inner edges match."), 1};
constexpr Phrase lookAtTile{
    StepKind::Note,
    Tr::noop("The tile in {1:cell} has a mismatch. Try it in every other cell, in every turn."), 3};
constexpr Phrase noSwapGains{StepKind::Note,
                             Tr::noop("No swap with {1:cell} matches more edges, so it stays."), 4};
constexpr Phrase swapTiles{
    StepKind::Forced, Tr::noop("Swapping {1:cell} with {2:cell} gains most. Now {3} of {4} edges match."), 5};
constexpr Phrase turnTile{
    StepKind::Forced, Tr::noop("Turning the tile in {1:cell} gains most. Now {3} of {4} edges match."), 5};
constexpr Phrase goRound{StepKind::Note, Tr::noop("The board has changed, so look at every tile again."), 6};
constexpr Phrase localOptimum{
    StepKind::Note,
    Tr::noop("No single swap improves on {1} of {2}. A better board would need several at once."), 7};
constexpr Phrase allMatch{StepKind::Solution, Tr::noop("Every edge matches."), 7};

} // namespace

void climb(const Tiles& tiles, Monitor& monitor) {
    const Board& board = monitor.board();
    const int edges = tiles.grid().innerEdges();
    const Board first = firstFullBoard(tiles);
    for (int cell = 0; cell < tiles.grid().cells(); ++cell)
        monitor.set(cell, first[cell]);
    int score = tiles.matchedEdges(board);
    monitor.score(score);
    monitor.step(layAll, noSlot, {score, edges});

    for (int before = -1; before < score && score < edges;) {
        if (std::exchange(before, score) >= 0)
            monitor.step(goRound);
        for (const int cell : tiles.openCells(0, tiles.grid().cells())) {
            if (mismatchesAt(tiles, board, cell) == 0)
                continue;
            monitor.step(lookAtTile, cell, {cell});
            const Swap swap = bestSwap(tiles, board, cell, monitor);
            if (swap.gain == 0) {
                monitor.step(noSwapGains, cell, {cell});
                continue;
            }
            for (const int end : {0, 1})
                monitor.set(swap.cells[end], slotValue(swap.faces[end]));
            monitor.score(score += swap.gain);
            monitor.step(swap.cells[0] == cell ? turnTile : swapTiles, swap.cells[0],
                         {cell, swap.cells[0], score, edges});
        }
    }
    monitor.step(score == edges ? allMatch : localOptimum, noSlot, {score, edges});
}

} // namespace puzzlebench::tiles
