#pragma once

#include "solvers/groups/puzzle.h"

namespace puzzlebench::groups {

inline constexpr Phrase pinsConflict{StepKind::DeadEnd, "There is no grouping: {1:conflict}."};

void fillSeatBySeat(const Groups& puzzle, Monitor& monitor);
void multiplyBinomials(const Groups& puzzle, Monitor& monitor);

} // namespace puzzlebench::groups
