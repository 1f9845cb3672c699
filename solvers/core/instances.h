#pragma once

// Random instances of any kind of puzzle, and the way from one that shows a fault to the smallest that does.

#include "solvers/core/model/puzzle.h"

namespace puzzlebench {

/// A valid puzzle with about `size` cells, values or members.
PuzzlePtr randomPuzzle(const Kind& kind, int size, Dice& dice);

/// Makes the puzzle smaller for as long as `stillFails` holds. No single further change of the result fails.
PuzzlePtr shrink(PuzzlePtr puzzle, const std::function<bool(const Puzzle&)>& stillFails);

/// For Kind::simplify: the stretches of a list that are worth leaving out, the longest first.
std::vector<std::pair<qsizetype, qsizetype>> stretchesOf(qsizetype items);

// For Kind::random.
int randomBetween(int least, int most, Dice& dice);
/// The side of a square of about so many cells, or a little less.
int randomSide(int cells, Dice& dice);
QJsonArray randomIntegers(int count, int least, int most, Dice& dice);
/// One of the values that the form offers.
QJsonValue randomOption(const Field& field, Dice& dice);
/// A list of one record, or more often of none.
QJsonArray sometimes(const QJsonObject& record, Dice& dice);

/// Such as "3, 1, 4".
template <class Numbers>
QString commaList(const Numbers& numbers) {
    QStringList words;
    for (const auto number : numbers)
        words.append(QString::number(number));
    return words.join(", ");
}

} // namespace puzzlebench
