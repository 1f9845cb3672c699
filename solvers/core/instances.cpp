#include "solvers/core/instances.h"

#include "solvers/core/edits.h"

#include <cmath>

namespace puzzlebench {
namespace {

/// A long list is halved before single items are tried.
constexpr qsizetype mostStretches = 64;

/// Every step of shrinking lowers this, so that it ends.
std::pair<qsizetype, QByteArray> lengthOf(const Puzzle& puzzle) {
    QByteArray text;
    for (const Field& field : puzzle.kind().fields)
        if (field.role != Field::Role::FormOnly)
            text += toJsonText(puzzle.draft().fields.value(field.name));
    return {text.size(), text};
}

/// The boldest first.
std::vector<QJsonValue> smallerNumbers(const QJsonValue& value, qint64 least) {
    const qint64 floor = std::max<qint64>(least, 0);
    std::vector<QJsonValue> smaller;
    if (const auto number = toInteger(value))
        for (qint64 less = *number - floor; less > 0; less /= 2)
            smaller.emplace_back(*number - less);
    return smaller;
}

std::vector<QJsonValue> smallerLists(const QJsonArray& items, qint64 least) {
    std::vector<QJsonValue> smaller;
    for (const auto& [from, to] : stretchesOf(items.size())) {
        QJsonArray rest;
        for (qsizetype at = 0; at < items.size(); ++at)
            if (at < from || at >= to)
                rest.append(items[at]);
        smaller.emplace_back(rest);
    }
    for (qsizetype at = 0; at < items.size() && items.size() <= mostStretches; ++at)
        for (const QJsonValue& number :
             items[at].isDouble() ? smallerNumbers(items[at], least) : std::vector<QJsonValue>()) {
            QJsonArray lowered = items;
            lowered[at] = number;
            smaller.emplace_back(lowered);
        }
    return smaller;
}

/// The first of the smaller puzzles that fails, or null.
PuzzlePtr smallerThatFails(const Puzzle& puzzle, const std::function<bool(const Puzzle&)>& fails) {
    const Kind& kind = puzzle.kind();
    const auto length = lengthOf(puzzle);
    const auto attempt = [&](const std::function<Draft()>& change) -> PuzzlePtr {
        PuzzlePtr smaller;
        try {
            smaller = validate(change());
        } catch (const InputError&) {
            return nullptr;
        }
        return lengthOf(*smaller) < length && fails(*smaller) ? smaller : nullptr;
    };
    for (const QJsonObject& changes : kind.simplify ? kind.simplify(puzzle) : std::vector<QJsonObject>())
        if (PuzzlePtr found = attempt([&] { return withChanges(puzzle.draft(), changes); }))
            return found;
    for (const Field& field : kind.fields) {
        const QJsonValue value = field.role == Field::Role::FormOnly
                                     ? puzzle.formValue(field)
                                     : puzzle.draft().fields.value(field.name);
        const std::vector<QJsonValue> smaller =
            value.isArray() ? smallerLists(value.toArray(), field.least) : smallerNumbers(value, field.least);
        for (const QJsonValue& less : smaller)
            if (PuzzlePtr found = attempt([&] { return withField(puzzle, field, less); }))
                return found;
    }
    return nullptr;
}

} // namespace

PuzzlePtr randomPuzzle(const Kind& kind, int size, Dice& dice) {
    constexpr int mostDraws = 1000;
    for (int draws = 1;; ++draws) {
        try {
            return validate(Draft{&kind, kind.random(size, dice)});
        } catch (const InputError&) {
            if (draws == mostDraws)
                throw;
        }
    }
}

PuzzlePtr shrink(PuzzlePtr puzzle, const std::function<bool(const Puzzle&)>& stillFails) {
    while (PuzzlePtr smaller = smallerThatFails(*puzzle, stillFails))
        puzzle = std::move(smaller);
    return puzzle;
}

std::vector<std::pair<qsizetype, qsizetype>> stretchesOf(qsizetype items) {
    std::vector<std::pair<qsizetype, qsizetype>> stretches;
    for (qsizetype length = items; length > 0 && length * mostStretches >= items; length /= 2)
        for (qsizetype from = 0; from < items; from += length)
            stretches.emplace_back(from, std::min(from + length, items));
    return stretches;
}

int randomBetween(int least, int most, Dice& dice) {
    return least + dice.roll(std::max(most - least, 0) + 1);
}

int randomSide(int cells, Dice& dice) {
    const int side = std::max(1, static_cast<int>(std::sqrt(cells)));
    return randomBetween(std::max(1, side - 2), side, dice);
}

QJsonArray randomIntegers(int count, int least, int most, Dice& dice) {
    QJsonArray numbers;
    while (numbers.size() < count)
        numbers.append(randomBetween(least, most, dice));
    return numbers;
}

QJsonValue randomOption(const Field& field, Dice& dice) {
    return field.options[dice.roll(static_cast<int>(field.options.size()))].value;
}

QJsonArray sometimes(const QJsonObject& record, Dice& dice) {
    return dice.roll(3) == 0 ? QJsonArray{record} : QJsonArray();
}

} // namespace puzzlebench
