#pragma once

// Beam search. Cell after cell, every partial board gets each tile that could lie there, and only the best
// few go on. A board is worth the logarithm of the ways that its unmatched edges could still pair up by
// colour, less a price for each mismatch. Those ways are many where some colours are used up and others are
// not, so the beam spends its free early choices on leaving tiles that fit each other well. A partial board
// is:
//
//     left     a bit for each tile not yet laid; equal tiles are neighbours, and leave in order
//     census   for each pair of EdgeSorts, how many edges wait for a partner, as a place in the table of ways
//     open     the sort of each edge that faces an empty cell
//
// The tiles that it has laid are kept apart, as a tree in which boards share their beginnings.

#include "solvers/puzzles/tiles/methods/edge_sorts.h"

namespace puzzlebench::tiles {

class Beam {
public:
    Beam(const Tiles& tiles, RunControl& control);

    /// What each unit of width takes.
    double bytesPerBoard() const;

    /// Lifts the tiles from these cells of a full board, and lays them anew in this order. It keeps the rim,
    /// and gives nothing where it runs out of tiles that do.
    std::optional<Board> refill(Board board, std::span<const int> cells, std::size_t width, Dice& dice,
                                RunControl& control) const;

private:
    template <std::size_t Words>
    class Pass;

    /// What an edge of one sort adds to a census.
    struct Share {
        std::uint32_t entry = 0;
        std::uint32_t onLooseTile = 0;
        std::uint32_t onBoard = 0;
    };

    void tabulateWays(std::uint32_t side, RunControl& control);

    const Tiles& tiles_;
    EdgeSorts sorts_;
    std::vector<Share> shares_;
    /// The census of no edges.
    std::vector<std::uint32_t> emptyCensus_;
    std::vector<float> logWays_;
    float mismatchPrice_ = 0;
};

} // namespace puzzlebench::tiles
