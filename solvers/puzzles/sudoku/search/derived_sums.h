#pragma once

#include "solvers/puzzles/sudoku/model/layout.h"

namespace puzzlebench::sudoku {

/// The rule of 45: the digits of a house, of neighbouring boxes or of a run of lines have a known total. Less
/// the plain sums that lie in there, that leaves a sum of the cells left over (innies) and of those that
/// stick out (outies). It is kept where they are few. Long sums that lie side by side, as little killers do,
/// are added up in the same way, and kept where their total is hard to reach.
Conditions derivedSums(const Layout& layout);

/// The square of how many standard deviations the total lies from that of random digits, times 100.
std::int64_t tightnessOf(const SumCondition& sum, int size);

} // namespace puzzlebench::sudoku
