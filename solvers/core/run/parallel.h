#pragma once

#include "solvers/core/run/monitor.h"

namespace puzzlebench {

/// One part of a parallel job. `thread` is below Monitor::threads(), and no two parts run with the same one
/// at once, so it can index scratch space.
using Part = std::function<void(std::size_t part, int thread, Monitor& monitor)>;

/// Runs the parts, begun in order, on as many threads as the budget allows. Each part has a monitor of its
/// own with an empty board, and neither lists nor is watched. Their solutions and counters are added to
/// `whole`, and each fills a stretch of the current phase in proportion to its size.
void runParts(Monitor& whole, std::span<const double> sizes, const Part& work);

} // namespace puzzlebench
