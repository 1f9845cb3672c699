#pragma once

#include "solvers/puzzles/pyramid/puzzle.h"

namespace puzzlebench::pyramid {

extern const char* const sweepInWords;
extern const char* const permuteInWords;
extern const char* const hooksInWords;

/// It recurses once for each block.
inline constexpr int mostPermutedLevels = 100;
/// Even these have 21! orders.
inline constexpr int mostBruteLevels = 6;
/// 2,674,440 shapes, and nearly four times as many with each further level.
inline constexpr int mostSweptLevels = 13;

void permuteNumbers(const Pyramid& pyramid, Monitor& monitor);
void tryBlindly(const Pyramid& pyramid, Monitor& monitor);
void sweepShapes(const Pyramid& pyramid, Monitor& monitor);
void divideByHooks(const Pyramid& pyramid, Monitor& monitor);

} // namespace puzzlebench::pyramid
