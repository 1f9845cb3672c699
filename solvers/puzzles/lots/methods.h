#pragma once

#include "solvers/puzzles/lots/puzzle.h"

namespace puzzlebench::lots {

extern const char* const sweepInWords;
extern const char* const enumerateInWords;

void chooseCountryByCountry(const Lots& lots, Monitor& monitor);
void sweepSeatsFilled(const Lots& lots, Monitor& monitor);

} // namespace puzzlebench::lots
