#include "solvers/puzzles/compression/problem.h"

#include "solvers/core/instances.h"
#include "solvers/puzzles/compression/puzzle.h"

namespace puzzlebench::compression {
namespace {

constexpr int mostJudged = 100'000;
constexpr int largestJudged = 1'000'000'000;

QJsonObject sequenceOf(const QJsonArray& values) {
    return {{"sequence", values}};
}

/// The most values. Places with the same key get the same one, and the values are far apart and in no order.
QJsonObject keyedBy(int (*key)(int place), Dice& dice) {
    constexpr int spacing = largestJudged / mostJudged;
    std::vector<int> values(mostJudged);
    for (int at = 0; at < mostJudged; ++at)
        values[at] = at * spacing + 1 + dice.roll(spacing);
    dice.shuffle(values);
    QJsonArray sequence;
    for (int place = 0; place < mostJudged; ++place)
        sequence.append(values[key(place)]);
    return sequenceOf(sequence);
}

bool isWithinBounds(const Puzzle& puzzle) {
    const auto& compression = static_cast<const Compression&>(puzzle);
    return compression.size() <= mostJudged && std::ranges::max(compression.sequence()) <= largestJudged;
}

QJsonObject randomCase(int size, Dice& dice) {
    return sequenceOf(randomIntegers(2 * size + dice.roll(2), 1, size + 1, dice));
}

QString inWords(const Puzzle& puzzle) {
    const auto& compression = static_cast<const Compression&>(puzzle);
    return commaList(compression.sequence());
}

Problem::Tests designedTests(Dice& dice) {
    return {
        .samples = {{"classic", Tr::tr("The classic instance."), {QJsonObject()}},
                    {"repeats",
                     Tr::tr("A value that repeats inside a window counts once."),
                     {sequenceOf({1, 1, 2, 3, 2, 3, 1, 2, 2, 2, 3, 1})}}},
        .edgeCases = {{"smallest", Tr::tr("One value."), {sequenceOf({1})}},
                      {"all-equal", Tr::tr("All values are equal."), {sequenceOf({7, 7, 7, 7, 7, 7})}},
                      {"sorted", Tr::tr("Rising, and all different."), {sequenceOf({1, 2, 3, 4, 5, 6})}},
                      {"bounds",
                       Tr::tr("The largest values, which differ by one."),
                       {sequenceOf(
                           {largestJudged, 1, largestJudged - 1, largestJudged, 1, largestJudged - 1})}}},
        .largest = {
            {"two-rounds",
             Tr::tr("Half the values come twice, so the windows hold the most values in all."),
             {keyedBy([](int place) { return place % (mostJudged / 2); }, dice)}},
            {"all-different",
             Tr::tr("Every value is new, so looking back for one goes all the way."),
             {keyedBy([](int place) { return place; }, dice)}},
            {"mirrored",
             Tr::tr("The second half is the first in reverse, which makes the longest windows."),
             {keyedBy([](int place) { return std::min(place, mostJudged - 1 - place); }, dice)}},
            {"large-random",
             Tr::tr("The most values, at random."),
             {sequenceOf(randomIntegers(mostJudged, 1, mostJudged / 4, dice))}},
            {"large-equal", Tr::tr("The most values, all equal."), {keyedBy([](int) { return 0; }, dice)}}}};
}

} // namespace

Problem problem() {
    return {.task = Tr::tr("Rewrite a sequence of positive whole numbers. Where a value appears for the "
                           "first time, write its negative. Otherwise write how many different values stand "
                           "between this appearance and the one before it."),
            .input = Tr::tr("The first line holds n, from 1 to 100,000. The second holds the n values, each "
                            "from 1 to 1,000,000,000."),
            .output = Tr::tr("Print the n rewritten numbers, with spaces between them."),
            .seconds = 3,
            .allows = isWithinBounds,
            .tests = designedTests,
            .random = randomCase,
            .inWords = inWords};
}

} // namespace puzzlebench::compression
