#pragma once

#include "solvers/puzzles/equations/equation.h"

namespace puzzlebench::equations {

/// The most digits that an equation with powers may have to work with.
inline constexpr int mostPowerDigits = 100'000;

bool hasPower(const Side& side);

/// A bound on the bits of every numerator and denominator that working out the side can meet, were no
/// fraction ever reduced. The unknowns run from `lowest` to `highest`. It may be infinite.
double mostBitsIn(const Side& side, int base, Value lowest, Value highest);

} // namespace puzzlebench::equations
