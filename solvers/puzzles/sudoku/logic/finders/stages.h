#pragma once

#include "solvers/puzzles/sudoku/logic/technique.h"

namespace puzzlebench::sudoku::logic {

/// One finder's turn in the search for the easiest step.
struct Stage {
    Technique technique;
    Finder find;
    /// In hundredths. Any step of an earlier stage is taken before those of a later one.
    int rank = 0;
    /// Its steps rank by their own ratings, of which `rank` is the least.
    bool ranksByRating = false;
};

/// Every technique, by its least rating.
std::span<const Stage> stagesByRating();
/// What Sudoku Explainer tries, in its order, and this program's own techniques for the variants.
std::span<const Stage> stagesOfScale();

} // namespace puzzlebench::sudoku::logic
