#pragma once

#include "solvers/puzzles/sudoku/model/constraint_kind.h"

namespace puzzlebench::sudoku {

// Parts of a ConstraintKind that several kinds have in common.

constexpr bool differBy(int one, int other, int difference) {
    return one - other == difference || other - one == difference;
}
constexpr bool areInRatio(int one, int other, int ratio) {
    return one == other * ratio || other == one * ratio;
}
constexpr bool addUpTo(int one, int other, int sum) {
    return one + other == sum;
}

std::pair<int, int> anyDigit(const Shape& shape, const Cells& cells);
std::pair<int, int> differences(const Shape& shape, const Cells& cells);
std::pair<int, int> sumsWithRepeats(const Shape& shape, const Cells& cells);

/// For a clue whose digits all differ.
QString refuseTooManyCells(const Shape& shape, const Clue& clue);
QString refuseValueOutOfRange(const Shape& shape, const Clue& clue);

/// A path without its ends.
Cells innerCells(const Clue& clue);
void stateDifferent(Conditions& rule, const Clue& clue, const ClueContext& grid);
void stateEqualSums(Conditions& rule, const std::vector<Cells>& groups);

Graphics drawShaded(const Shape& shape, const Clue& clue);
/// `pattern` makes the label of the value.
Graphics dashedCage(const Clue& clue, const QString& pattern);
/// Adds a line's value to its picture, unless that is the usual one.
Graphics withUnusualValue(const Shape& shape, const Clue& clue, Graphics graphics);

/// "the sandwich of 12 above column 3".
QString outsideName(const Shape& shape, const Clue& clue, const QString& noun);

} // namespace puzzlebench::sudoku
