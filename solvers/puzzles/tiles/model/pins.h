#pragma once

#include "solvers/core/model/draft.h"
#include "solvers/puzzles/tiles/model/grid.h"

namespace puzzlebench::tiles {

/// One particular tile, held in a cell. Cells and tiles count from 0.
struct Pin {
    int cell = 0;
    int tile = 0;
    int turns = 0;

    bool operator==(const Pin&) const = default;
};

std::vector<Pin> readPins(const Fields& fields, const Grid& grid);
/// As the field `pins` holds them.
QJsonArray pinsToJson(const std::vector<Pin>& pins, const Grid& grid);

} // namespace puzzlebench::tiles
