#pragma once

#include "solvers/tiles/puzzle.h"

namespace puzzlebench::tiles {

inline constexpr Phrase pinsDoNotMatch{StepKind::DeadEnd,
                                       "A pinned tile does not match, so there is nothing to search."};

void backtrack(const Tiles& tiles, Monitor& monitor);
void joinHalves(const Tiles& tiles, Monitor& monitor);
void sweep(const Tiles& tiles, Monitor& monitor);

QStringList rankByEstimatedWork(const Tiles& tiles);

} // namespace puzzlebench::tiles
