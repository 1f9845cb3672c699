#include "solvers/puzzles/tiles/methods/frame_lookahead.h"

#include <algorithm>

namespace puzzlebench::tiles {

FrameLookahead::FrameLookahead(const Tiles& tiles)
    : tiles_(tiles), stopAfter_(tiles.grid().cells()), board_(tiles.start()) {
    const Grid& grid = tiles.grid();
    std::vector<std::pair<int, Side>> open;
    for (int position = 0; position < grid.cells(); ++position) {
        const int cell = grid.cellAt(position);
        if (!grid.isInFrame(cell))
            continue;
        stops_.push_back({cell, board_[cell] != emptyCell, tiles.facesFor(board_, cell), open});
        stopAfter_[position] = stops_.size();
        std::erase_if(open,
                      [&](const auto& edge) { return grid.neighbour(edge.first, edge.second) == cell; });
        for (const Side side : {Right, Bottom})
            if (grid.isInner(cell, side) && grid.isInFrame(grid.neighbour(cell, side)))
                open.emplace_back(cell, side);
    }
    for (const Design& design : tiles.designs()) {
        placeOf_.push_back(stock_.size());
        if (std::ranges::count(tiles.faces()[design.firstFace].edges, tiles.rim()) > 0)
            stock_.push_back(static_cast<char16_t>(design.copies()));
    }
}

bool FrameLookahead::mayFinish(int position, const Board& board) {
    constexpr int triesPerCall = 4;
    constexpr std::size_t mostBytes = 4 << 20;
    constexpr std::size_t bytesPerEntry = 80;
    triesLeft_ = std::min(mostTries, std::max(triesLeft_, 0) + triesPerCall);
    const std::size_t laid = stopAfter_[position];
    if (laid == 0)
        return true;
    if (known_.size() * (bytesPerEntry + 2 * stock_.size()) > mostBytes)
        known_.clear();
    left_ = stock_;
    for (std::size_t at = 0; at < stops_.size(); ++at) {
        const Stop& stop = stops_[at];
        board_[stop.cell] = board[stop.cell];
        if (at < laid && !stop.pinned)
            --left_[placeOf_[tiles_.faceIn(board[stop.cell])->design]];
    }
    return closesFrom(laid);
}

/// Where the tries run out, the answer is yes, which costs the search only time.
bool FrameLookahead::closesFrom(std::size_t at) {
    if (at == stops_.size() || --triesLeft_ < 0)
        return true;
    const Stop& stop = stops_[at];
    std::u16string key = left_ + static_cast<char16_t>(at);
    for (const auto& [cell, side] : stop.openEdges)
        key += tiles_.faceIn(board_[cell])->edges[side];
    if (const auto known = known_.find(key); known != known_.end())
        return known->second;

    const Demand demand = tiles_.demandOn(board_, stop.cell);
    const bool closes = std::ranges::any_of(stop.faces, [&](int face) {
        char16_t& left = left_[placeOf_[tiles_.faces()[face].design]];
        if (!demand.isMetBy(tiles_.faces()[face]) || (left == 0 && !stop.pinned))
            return false;
        if (stop.pinned)
            return closesFrom(at + 1);
        --left;
        board_[stop.cell] = slotValue(face);
        const bool rest = closesFrom(at + 1);
        board_[stop.cell] = emptyCell;
        ++left;
        return rest;
    });
    if (triesLeft_ >= 0)
        known_[key] = closes;
    return closes;
}

} // namespace puzzlebench::tiles
