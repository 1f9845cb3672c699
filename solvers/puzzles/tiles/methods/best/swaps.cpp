#include "solvers/puzzles/tiles/methods/best/swaps.h"

#include <QVarLengthArray>

namespace puzzlebench::tiles {
namespace {

/// The inner edges of a cell that do not match, but for the one towards `apartFrom`.
int mismatchesBeside(const Tiles& tiles, const Board& board, int place, int apartFrom) {
    int count = 0;
    for (const Side side : sides)
        if (const int other = tiles.grid().neighbour(place, side);
            other != Grid::outside && other != apartFrom)
            count += tiles.facing(tiles.faceIn(board[place])->edges[side]) !=
                             tiles.faceIn(board[other])->edges[opposite(side)]
                         ? 1
                         : 0;
    return count;
}

/// The ways that the tile on a slot may lie in a cell.
QVarLengthArray<int, 4> facesIn(const Tiles& tiles, Value slot, int cell) {
    const Design& design = tiles.designs()[tiles.faceIn(slot)->design];
    QVarLengthArray<int, 4> faces;
    for (int face = design.firstFace; face < design.firstFace + design.faces; ++face)
        if (tiles.keepsRim(face, cell))
            faces.append(face);
    return faces;
}

} // namespace

int mismatchesAt(const Tiles& tiles, const Board& board, int cell) {
    return mismatchesBeside(tiles, board, cell, Grid::outside);
}

Swap bestSwap(const Tiles& tiles, Board board, int cell, RunControl& control) {
    Swap best;
    const Value own = board[cell];
    for (const int other : tiles.openCells(0, tiles.grid().cells())) {
        const auto mismatches = [&] {
            return mismatchesAt(tiles, board, cell) +
                   (other == cell ? 0 : mismatchesBeside(tiles, board, other, cell));
        };
        const Value others = board[other];
        const int before = mismatches();
        for (const int here : facesIn(tiles, others, cell))
            for (const int there : facesIn(tiles, own, other)) {
                board[other] = slotValue(there);
                board[cell] = slotValue(here);
                if (const int gain = before - mismatches(); gain > best.gain)
                    best = {{other, cell}, {there, here}, gain};
            }
        board[other] = others;
        board[cell] = own;
        control.work();
    }
    return best;
}

} // namespace puzzlebench::tiles
