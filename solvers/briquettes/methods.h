#pragma once

#include "solvers/briquettes/puzzle.h"

namespace puzzlebench::briquettes {

void sumLayers(const Briquettes& pile, Monitor& monitor);
void applyFormula(const Briquettes& pile, Monitor& monitor);

} // namespace puzzlebench::briquettes
