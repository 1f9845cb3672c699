#pragma once

#include "solvers/puzzles/equations/comparison.h"

namespace puzzlebench::equations {

/// Whether the comparison is an equation of boxes whose values fit a word, and whose halves can be tallied.
bool canMeetInTheMiddle(const Comparison& comparison, const Equations& puzzle);
/// And a search of it would be long.
bool shouldMeetInTheMiddle(const Comparison& comparison, const Equations& puzzle);

/// Adds the solutions of the puzzle's only comparison to those found, without meeting them.
void meetInTheMiddle(const Comparison& comparison, const Equations& puzzle, Monitor& monitor);

} // namespace puzzlebench::equations
