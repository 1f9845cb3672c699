#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench::tiles {

/// Sorts the edges of the tiles by which others they can match. That goes by colour, and by the track that an
/// edge is confined to: one beside the rim meets only another of the frame, and a top edge that may not turn
/// meets only a bottom one.
class EdgeSorts {
public:
    struct Sort {
        Colour colour = anyColour;
        int track = 0;
        /// The sort that it matches, which may be itself, and that one's track.
        int partner = 0;
        int partnerTrack = 0;
        /// On all the tiles.
        int edges = 0;
    };

    /// For an edge that must lie on the outside.
    static constexpr int outer = 0;

    explicit EdgeSorts(const Tiles& tiles);

    const std::vector<Sort>& all() const { return sorts_; }
    int of(int face, Side side) const { return byFace_[face][side]; }

private:
    std::vector<Sort> sorts_{Sort()};
    std::vector<std::array<int, 4>> byFace_;
};

/// log(e^one + e^other), where either may be minus infinity.
double logOfSum(double one, double other);

} // namespace puzzlebench::tiles
