#pragma once

#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/model/constraint_kind.h"
#include "solvers/puzzles/sudoku/model/layout.h"

namespace puzzlebench::sudoku {

// What the kinds' explanations are made of. Digits are written as numbers here, since the rules reckon with
// them.

QString cellText(const Loss& loss, int cell);
/// "3, 4 or 6", or "2 to 7".
QString digitsText(Digits digits);
/// "7", or "6 to 17".
QString rangeText(std::pair<int, int> range);
/// "r1c1 + r1c2".
QString termsText(const Shape& shape, const Cells& cells);

/// The least and the most that the cells can add up to, where those that see each other differ.
std::pair<int, int> sumRange(const Layout& layout, const Cells& cells, const Candidates& candidates);

/// For a rule of pairs. `relation` has two placeholders, for the first cell of a pair and for the second.
QString explainByPartner(const Loss& loss, const QString& relation);
/// For a rule of sums.
QString explainBySum(const Loss& loss);

/// For ConstraintKind::combinations, where a clue is one sum.
QStringList sumCombinations(const Layout& layout, const Constraint& constraint, const Candidates& candidates,
                            int most);
/// "1 + 2 + 6".
QString sumText(const std::vector<int>& digits);
std::vector<int> listOfDigits(Digits digits);

} // namespace puzzlebench::sudoku
