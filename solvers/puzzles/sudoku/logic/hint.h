#pragma once

#include "solvers/puzzles/sudoku/logic/solving.h"

namespace puzzlebench::sudoku {
class Sudoku;
}

namespace puzzlebench::sudoku::logic {

/// What to tell a player who asks for the next step.
struct Hint {
    enum class Verdict {
        Step,       ///< see `deduction`; Technique::Search where no technique gets further
        Solved,     ///< the grid is full and right
        Mistake,    ///< the puzzle has a solution, but none with these entries and marks
        NoSolution, ///< the puzzle itself has none
        Ambiguous,  ///< it has several, and no technique gets further
    };

    Verdict verdict = Verdict::Step;
    Deduction deduction;
    /// What the step starts from: for each blank, the digits that its peers and its marks leave.
    Candidates candidates;
    /// For a Mistake in a puzzle with one solution: wrong entries, and blanks whose marks lack the true
    /// digit.
    Cells wrongCells;
};

/// The player's position, whether it is right or not.
Position positionOf(const Sudoku& sudoku, const std::vector<int>& entries, const Candidates& marks,
                    bool unique);

/// `entries` has a digit or 0 for each cell. `marks` has a set for each cell, where an empty one rules
/// nothing out. Either may be empty.
Hint hintFor(const Sudoku& sudoku, const std::vector<int>& entries, const Candidates& marks,
             RunControl& control, const TechniqueSet& repertoire = TechniqueSet::all());

} // namespace puzzlebench::sudoku::logic
