#pragma once

#include "solvers/puzzles/tiles/design/painting.h"

// Ways to leave a set one solution, where turning the whole board and swapping equal tiles make no other.
// Both try again and again within a fixed amount of work, and return the shortest proposal that they have
// proved. They throw an Error that says why where they have none.
namespace puzzlebench::tiles {

struct Proposal {
    /// The solution that stays.
    Arrangement solution;
    std::vector<Stroke> strokes;
    /// Beyond those that there are.
    std::vector<Pin> pins;

    std::size_t size() const { return strokes.size() + pins.size(); }
    /// The fields that carry it out.
    QJsonObject changesTo(const Tiles& tiles) const;
};

/// It keeps to the colours in use for as long as they help.
Proposal fewestRecolourings(const Tiles& tiles, RunControl& control);
Proposal fewestPins(const Tiles& tiles, RunControl& control);

} // namespace puzzlebench::tiles
