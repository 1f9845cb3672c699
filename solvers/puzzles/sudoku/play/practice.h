#pragma once

#include "solvers/puzzles/sudoku/logic/solving.h"
#include "solvers/puzzles/sudoku/play/attempt.h"

namespace puzzlebench::sudoku {

/// The player's work as it would be in that position, with automatic marks.
Play playAt(const Sudoku& sudoku, const logic::Position& position);

/// A puzzle that is played up to where a technique is due.
struct Exercise {
    std::shared_ptr<const Sudoku> puzzle;
    logic::Prominence prominence = logic::Prominence::Easiest;
    /// All that the technique can do there, the easiest first.
    std::vector<logic::Deduction> steps;
    Solution solution;
};

/// The puzzle must have one solution. Empty where the technique is never due.
std::optional<Exercise> makeExercise(const Sudoku& sudoku, logic::Technique technique, RunControl& control);

struct MoveVerdict {
    enum class Kind {
        Untouched,
        Wrong,     ///< `about` goes against the solution
        Unrelated, ///< `about` is true, but no step of the technique gives it
        Partial,   ///< `left` more results of `step` are to be found
        Done,
    };

    Kind kind = Kind::Untouched;
    logic::Candidate about;
    const logic::Deduction* step = nullptr;
    int left = 0;
};

/// What the player has done since the exercise began.
MoveVerdict judgeMoves(const Exercise& exercise, const Attempt& attempt);

} // namespace puzzlebench::sudoku
