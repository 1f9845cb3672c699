#pragma once

#include "solvers/bottles/puzzle.h"

namespace puzzlebench::bottles {

void swapHome(const Bottles& bottles, Monitor& monitor);
void countCycles(const Bottles& bottles, Monitor& monitor);

} // namespace puzzlebench::bottles
