#pragma once

#include "solvers/puzzles/equations/puzzle.h"

namespace puzzlebench::equations {

extern const char* const permuteInWords;
extern const char* const propagateInWords;

void permute(const Equations& puzzle, Monitor& monitor);
void tryBlindly(const Equations& puzzle, Monitor& monitor);
void propagate(const Equations& puzzle, Monitor& monitor);
/// The solutions in the order in which `propagate` lists them.
SpacePtr openSpace(const Puzzle& puzzle, Monitor& monitor);

} // namespace puzzlebench::equations
