#include "solvers/puzzles/tiles/methods/tuned/anchor.h"

#include "solvers/puzzles/tiles/methods/turning.h"

#include <algorithm>
#include <numeric>

namespace puzzlebench::tiles {

AnchoredFaces::AnchoredFaces(const Tiles& tiles, const FillOrder& order) {
    const Grid& grid = tiles.grid();
    const Board start = tiles.start();
    for (const FillOrder::Stop& stop : order.stops)
        byStop.push_back(tiles.facesFor(start, stop.cell));
    if (!tiles.rotates() || !tiles.pins().empty())
        return;

    std::vector<int> stopAt(grid.cells());
    for (int stop = 0; stop < grid.cells(); ++stop)
        stopAt[order.stops[stop].cell] = stop;
    const auto comesFirst = [&](int stop, int face) {
        for (int turns = grid.leastTurn(); turns < 4; turns += grid.leastTurn())
            if (std::pair(stopAt[grid.turnedCell(order.stops[stop].cell, turns)],
                          tiles.turnedFace(face, turns)) < std::pair(stop, face))
                return false;
        return true;
    };
    // The tile that must be laid soonest prunes most.
    std::vector<int> deadline(tiles.designs().size(), grid.cells());
    for (int stop = 0; stop < grid.cells(); ++stop)
        for (const int face : byStop[stop]) {
            const int design = tiles.faces()[face].design;
            if (tiles.designs()[design].copies() == 1 && tiles.designs()[design].faces == 4 &&
                comesFirst(stop, face))
                deadline[design] = stop;
        }
    const auto anchor = std::ranges::min_element(deadline) - deadline.begin();
    if (deadline[anchor] == grid.cells())
        return;
    const auto isAnchor = [&](int face) { return tiles.faces()[face].design == anchor; };
    for (int stop = 0; stop < grid.cells(); ++stop)
        std::erase_if(byStop[stop], [&](int face) { return isAnchor(face) && !comesFirst(stop, face); });
    if (deadline[anchor] == 0)
        std::erase_if(byStop.front(), std::not_fn(isAnchor));
    turnsSaved = 4 / grid.leastTurn();
}

AnchoredCount::AnchoredCount(const Tiles& tiles, int turnsSaved, const Monitor& whole)
    : tiles_(tiles), turnsSaved_(turnsSaved), unsorted_(whole.threads()) {}

void AnchoredCount::add(std::uint64_t pictures, int thread, Monitor& ofPart) {
    if (tiles_.counting() != Counting::Essential)
        ofPart.addFound(BigInt(pictures) * turnsSaved_);
    else if (turnsSaved_ > 1)
        ofPart.addFound(pictures);
    else
        unsorted_[thread] += pictures;
}

void AnchoredCount::finish(Monitor& whole) const {
    whole.addFound(solutionsAmong(std::reduce(unsorted_.begin(), unsorted_.end()), tiles_, whole));
}

} // namespace puzzlebench::tiles
