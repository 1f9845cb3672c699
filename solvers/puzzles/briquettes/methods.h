#pragma once

#include "solvers/puzzles/briquettes/puzzle.h"

namespace puzzlebench::briquettes {

extern const char* const sumInWords;
extern const char* const formulaInWords;

void sumLayers(const Briquettes& pile, Monitor& monitor);
void applyFormula(const Briquettes& pile, Monitor& monitor);

} // namespace puzzlebench::briquettes
