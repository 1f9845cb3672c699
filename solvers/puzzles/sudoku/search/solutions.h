#pragma once

#include "solvers/core/run/run_control.h"
#include "solvers/puzzles/sudoku/model/grid.h"

namespace puzzlebench::sudoku {

/// Up to `most` solutions within the candidates, by the fastest way for this layout. Of the control it uses
/// only the stop request and the budget.
std::vector<Solution> findSolutions(const Layout& layout, const Candidates& candidates, int most,
                                    RunControl& control);

/// The same by singles and guesses alone; empty where that many positions do not tell. `pick` chooses
/// which of a cell's digits to try; without it, the lowest.
std::optional<std::vector<Solution>> searchBriefly(const Layout& layout, const Candidates& candidates,
                                                   int most, int mostNodes, RunControl& control,
                                                   const std::function<Digits(Digits)>& pick = {});

} // namespace puzzlebench::sudoku
