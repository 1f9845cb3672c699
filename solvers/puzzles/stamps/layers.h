#pragma once

#include "solvers/counting/layers.h"

namespace puzzlebench::stamps {

/// A layer for each cell of the sweep's order. Pieces that take a stamp come before those that leave it.
LayersPtr sweepLayers(const Puzzle& puzzle);

} // namespace puzzlebench::stamps
