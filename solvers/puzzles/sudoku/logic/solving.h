#pragma once

#include "solvers/puzzles/sudoku/logic/position.h"
#include "solvers/puzzles/sudoku/search/solutions.h"

// Of a control, these functions use only the stop request and the budget.

namespace puzzlebench::sudoku::logic {

/// The easiest step that rates no more than the ceiling. Empty where the position is full or broken, or where
/// no technique gets further. On the way to a solution, `reached` is the highest rating so far: any nested
/// chain that stays within it will do, which saves most of their search.
std::optional<Deduction> easiestStep(const Position& position, RunControl& control,
                                     Rating ceiling = searchRating, Rating reached = 0,
                                     const Repertoire& repertoire = {});

/// Where no technique gets further: the solution's digit for the blank with the fewest candidates. The
/// position must have a blank.
Deduction searchStep(const Position& position, const Solution& solution);

/// Every result of one technique, each by its easiest step, and the easiest first.
std::vector<Deduction> allSteps(const Position& position, Technique technique, RunControl& control);

/// For a puzzle with one solution; `allowed` is as Sudoku::allowed(). Where the techniques up to the ceiling
/// do not finish it, it gives up there, with Technique::Search and searchRating. It builds no text.
Difficulty rate(const Layout& layout, const Candidates& allowed, Rating ceiling, RunControl& control);

/// Whether a puzzle's rating can come from it. The others serve only hints.
bool isOnScale(Technique technique);

enum class Prominence {
    Easiest,     ///< no step on the scale rates lower
    AfterBasics, ///< none of a level below expert applies
};

/// The first position on the way to the one solution where the technique has a step, and stands out so far.
std::optional<Position> positionFor(const Layout& layout, const Candidates& allowed, Technique technique,
                                    Prominence prominence, RunControl& control);

struct Assessment {
    /// Two at most.
    std::vector<Solution> solutions;
    /// Where there is just one.
    std::optional<Difficulty> difficulty;
};

/// For any puzzle: it is rated once its solution has proved to be the only one.
Assessment assess(const Layout& layout, const Candidates& allowed, RunControl& control,
                  Rating ceiling = searchRating);

} // namespace puzzlebench::sudoku::logic
