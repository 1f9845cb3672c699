#pragma once

#include "solvers/core/run/run_control.h"
#include "solvers/puzzles/sudoku/logic/finders/technique_finder.h"

namespace puzzlebench::sudoku::logic {

/// Follows a position as it loses candidates, and keeps what its earlier searches have found out.
class Planner {
public:
    Planner(const Position& position, RunControl& control);

    /// The next steps for a player, at least one where any technique applies.
    ///
    /// A variant offers dozens of easy eliminations, most of which lead nowhere. So the easiest steps are
    /// followed until one places a digit, and only those that this one needs are kept. In a puzzle without
    /// such clues, and where the way to the next digit takes chains, it is just the easiest step. `reached`
    /// is as for easiestStep.
    std::vector<Deduction> nextSteps(Rating reached = 0, const Repertoire& repertoire = {});

private:
    RunControl& control_;
    TechniqueFinder finder_;
};

} // namespace puzzlebench::sudoku::logic
