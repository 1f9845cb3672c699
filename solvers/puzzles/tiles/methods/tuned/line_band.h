#pragma once

#include "solvers/puzzles/tiles/methods/tuned/line_table.h"

namespace puzzlebench::tiles {

/// The ways to fill the lines from one end of the board up to a seam. They are too many to keep, so the last
/// line is joined on demand, unless most of its fillings would meet no board.
class Band {
public:
    Band(const LineLayout& layout, int seam, LineTable::From endIs, Monitor& monitor, double bytesElsewhere);

    /// The tiles of each filling that shows this colouring. They may live in `scratch`.
    std::span<const TileSet> at(std::uint32_t colouring, LineFillings& lines,
                                std::vector<TileSet>& scratch) const;
    double bytes() const { return kept_.bytes() + (lastLine_ ? lastLine_->bytes() : 0); }

private:
    /// Writes after the first `found` of `joined`, and returns how many there are then.
    std::size_t appendJoined(std::span<const TileSet> boards, TileSet line, std::vector<TileSet>& joined,
                             std::size_t found) const;
    void keepOneLineMore(const LineTable& table, double colourings, double colouringsBeyond, Monitor& monitor,
                         double bytesElsewhere);

    TileSets sets_;
    Buckets<TileSet> kept_;
    std::optional<LineTable> lastLine_;
};

} // namespace puzzlebench::tiles
