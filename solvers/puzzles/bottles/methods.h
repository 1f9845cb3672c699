#pragma once

#include "solvers/puzzles/bottles/puzzle.h"

namespace puzzlebench::bottles {

extern const char* const greedyInWords;
extern const char* const cyclesInWords;

void swapHome(const Bottles& bottles, Monitor& monitor);
void countCycles(const Bottles& bottles, Monitor& monitor);

} // namespace puzzlebench::bottles
