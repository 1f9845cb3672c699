#pragma once

#include "solvers/puzzles/sudoku/logic/deduction.h"

#include <QString>

namespace puzzlebench::sudoku {
class Sudoku;
}

namespace puzzlebench::sudoku::logic {

/// A step in the three stages of a hint. All of it is plain text.
struct Wording {
    /// "Look at the 5s in row 2 and row 7."
    QString where;
    /// "X-wing", and a sentence on the technique in general.
    QString title;
    QString description;
    /// Why this very step holds, ending with what it places or removes. The cases of a forcing chain are
    /// sentences of their own, so it can run to several hundred characters.
    QString explanation;
    /// "r3c4 = 5", or "r1c2, r1c3 ≠ 7".
    QString result;
};

Wording word(const Sudoku& sudoku, const Deduction& deduction);

/// Wording::title alone.
QString titleOf(const Sudoku& sudoku, const Deduction& deduction);
/// Wording::result alone.
QString resultText(const Sudoku& sudoku, const Deduction& deduction);

/// Branch::picture as a sentence, without the chains that are nested in it.
QString wordBranch(const Sudoku& sudoku, const Deduction& picture);

/// In Eureka notation, with a line for each case. Empty unless each case is a single line of links.
QString toEureka(const Sudoku& sudoku, const Deduction& deduction);

/// "4.2".
QString ratingText(Rating rating);

} // namespace puzzlebench::sudoku::logic
