#pragma once

#include "solvers/equations/puzzle.h"

namespace puzzlebench::equations {

void permute(const Equations& puzzle, Monitor& monitor);
void propagate(const Equations& puzzle, Monitor& monitor);

} // namespace puzzlebench::equations
