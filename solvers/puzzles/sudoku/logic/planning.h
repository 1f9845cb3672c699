#pragma once

#include "solvers/core/run/run_control.h"
#include "solvers/puzzles/sudoku/logic/position.h"

namespace puzzlebench::sudoku::logic {

/// The next steps for a player, at least one where any technique applies.
///
/// A variant offers dozens of easy eliminations, most of which lead nowhere. So the easiest steps are
/// followed until one places a digit, and only those that this one needs are kept. In a puzzle without such
/// clues, and where the way to the next digit takes chains, it is just the easiest step. `reached` is as for
/// easiestStep.
std::vector<Deduction> nextSteps(const Position& position, RunControl& control, Rating reached = 0,
                                 const Repertoire& repertoire = {});

} // namespace puzzlebench::sudoku::logic
