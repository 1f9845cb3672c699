#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench::tiles {

// Each of these numbers the solutions in the order in which `backtrack` meets them, so the choice between
// them never shows. They throw MemoryLimit where they do not fit.

/// The cheapest of those below, or else the layers of the sweep. Null where none can serve.
SpacePtr cheapestSpace(const Puzzle& puzzle, Monitor& monitor);

/// Where `dense` takes the puzzle, and it is not counted up to turning. Null from 2^128 pictures on.
SpacePtr denseSpace(const Tiles& tiles, Monitor& monitor);
/// Every solution, found by `tables` or by `seams`, kept and sorted.
SpacePtr keepByTables(const Tiles& tiles, Monitor& monitor);
SpacePtr keepBySeams(const Tiles& tiles, Monitor& monitor);

} // namespace puzzlebench::tiles
