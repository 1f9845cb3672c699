#pragma once

#include "solvers/counting/hash_table.h"
#include "solvers/puzzles/tiles/model/puzzle.h"

#include <string>

namespace puzzlebench::tiles {

/// A search by lines learns only in its last line that the tiles left cannot close the frame, and first tries
/// every way to fill the interior. This asks the frame alone, which has few states.
class FrameLookahead {
public:
    /// The set must have a frame.
    explicit FrameLookahead(const Tiles& tiles);

    /// For a board that is filled up to this position of Grid::cellAt. False only where no solution follows.
    bool mayFinish(int position, const Board& board);

private:
    static constexpr int mostTries = 30'000;

    struct Stop {
        int cell = 0;
        bool pinned = false;
        std::vector<int> faces;
        /// The edges from earlier cells of the frame to this one and later ones.
        std::vector<std::pair<int, Side>> openEdges;
    };

    bool closesFrom(std::size_t at);

    const Tiles& tiles_;
    std::vector<Stop> stops_;
    /// By position: the stop after it, or 0 for the interior.
    std::vector<std::size_t> stopAfter_;
    /// By design: its place in `stock_` and `left_`, which hold the frame's designs only.
    std::vector<std::size_t> placeOf_;
    std::u16string stock_;
    std::u16string left_;
    Board board_;
    /// Each call earns a few, so a frame that is hard to settle slows the search only by a fixed share.
    int triesLeft_ = mostTries;
    HashTable<std::u16string, bool> known_;
};

} // namespace puzzlebench::tiles
