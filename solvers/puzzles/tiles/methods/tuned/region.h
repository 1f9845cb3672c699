#pragma once

// A part of the board that is filled by itself. The key of a filling holds all that matters to the rest:
//
//     word 0     a bit for each tile that it uses
//     the rest   a field for each inner edge of the board: the colour that the later of its two cells shows,
//                while only one of them is filled, and otherwise 0
//
// All regions of a board share one layout, so the edges that two have in common are the same bits.

#include "solvers/puzzles/tiles/methods/key_layout.h"
#include "solvers/puzzles/tiles/methods/methods.h"

namespace puzzlebench::tiles {

class Region {
public:
    using Key = std::vector<Word>;

    /// Two regions that take equal tiles from opposite ends, and complete each other, use complements.
    enum class Takes { FirstCopies, LastCopies };

    /// The cells must be in the order of Grid::cellAt.
    Region(const Tiles& tiles, std::span<const int> cells, Takes takes);

    std::size_t keyWords() const { return openEdges_.size(); }
    /// The bits of the edges that it has in common with another.
    Key edgesTowards(const Region& other) const;
    /// The tiles that fit any of its cells.
    Word tiles() const { return tiles_; }
    /// No fewer than its fillings.
    double mostFillings() const { return mostFillings_; }

    /// The number of fillings with each key.
    StateTable tally(Monitor& monitor, double bytesElsewhere) const;
    /// For each number of cells, the fillings of so many. It follows a random few, the same ones on every
    /// run.
    std::vector<double> sample() const;

private:
    struct Move {
        /// The copies of its design; none for a pin.
        Word tiles = 0;
        /// By side, as the fields hold them.
        Edges edges{};
    };
    struct Stage {
        /// The edges to cells that are filled already. One that is missing has an empty mask.
        std::array<BitField, 2> closes{};
        std::vector<std::pair<Side, BitField>> opens;
        /// By the two colours that it closes.
        std::vector<std::vector<Move>> moves;
    };
    class EdgeFields;

    void addStage(const Tiles& tiles, const EdgeFields& fields, int cell, std::span<const int> filled);
    /// Calls `visit` with each longer filling in `child`.
    template <class Visit>
    void extend(const Stage& stage, std::span<const Word> key, std::span<Word> child, Visit visit) const;

    Takes takes_;
    std::size_t colours_;
    std::vector<Word> copiesOfDesign_;
    std::vector<Stage> stages_;
    Key openEdges_;
    Word tiles_ = 0;
    double mostFillings_ = 1;
};

} // namespace puzzlebench::tiles
