#pragma once

#include "solvers/counting/layers.h"

namespace puzzlebench::tiles {

/// A layer for each cell, in filling order. Pictures come in the order in which `backtrack` meets them.
LayersPtr cellLayers(const Puzzle& puzzle);

} // namespace puzzlebench::tiles
