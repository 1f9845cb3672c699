#pragma once

#include "solvers/lots/puzzle.h"

namespace puzzlebench::lots {

void chooseCountryByCountry(const Lots& lots, Monitor& monitor);
void sweepSeatsFilled(const Lots& lots, Monitor& monitor);

} // namespace puzzlebench::lots
