#pragma once

#include "solvers/puzzles/groups/puzzle.h"

namespace puzzlebench::groups {

extern const char* const formulaInWords;
extern const char* const enumerateInWords;

inline constexpr Phrase pinsConflict{StepKind::DeadEnd, Tr::noop("There is no grouping: {1:conflict}."), 1};

void fillSeatBySeat(const Groups& puzzle, Monitor& monitor);
void multiplyBinomials(const Groups& puzzle, Monitor& monitor);

} // namespace puzzlebench::groups
