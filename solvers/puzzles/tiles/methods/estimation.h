#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench::tiles {

/// Brendan Owen's model: the decimal logarithm of the pictures that the set would have if its colours lay at
/// random. Minus infinity where its edges cannot pair up.
double expectedPictures(const Tiles& tiles);

} // namespace puzzlebench::tiles
