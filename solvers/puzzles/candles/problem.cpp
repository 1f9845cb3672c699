#include "solvers/puzzles/candles/problem.h"

#include "solvers/core/instances.h"
#include "solvers/files/number_lists.h"
#include "solvers/puzzles/candles/puzzle.h"

namespace puzzlebench::candles {
namespace {

constexpr int mostJudged = 100'000'000;

QJsonObject totalOf(qint64 candles) {
    return {{"total", candles}};
}

bool isWithinBounds(const Puzzle& puzzle) {
    return static_cast<const Candles&>(puzzle).total() <= mostJudged;
}

QJsonObject randomCase(int size, Dice& dice) {
    return totalOf(randomBetween(size * size, 4 * size * size + 5, dice));
}

QString inWords(const Puzzle& puzzle) {
    const auto& candles = static_cast<const Candles&>(puzzle);
    return Tr::tr("%1 candles in all.").arg(candles.total());
}

Problem::Tests designedTests(Dice& dice) {
    return {.samples = {{"classic", Tr::tr("The classic instance."), {QJsonObject()}},
                        {"several", Tr::tr("Three starting ages fit."), {totalOf(15)}}},
            .edgeCases = {{"smallest", Tr::tr("One candle is only one birthday."), {totalOf(1)}},
                          {"first-run", Tr::tr("The least total that has a run."), {totalOf(3)}},
                          {"no-solution", Tr::tr("A power of two has no run."), {totalOf(64)}},
                          {"prime", Tr::tr("A prime has only the run of two years."), {totalOf(97)}},
                          {"from-one", Tr::tr("A run that starts at age 1."), {totalOf(5050)}}},
            .largest = {{"largest", Tr::tr("The largest total."), {totalOf(mostJudged)}},
                        {"most-runs", Tr::tr("A total with hundreds of runs."), {totalOf(72'747'675)}},
                        {"large-prime",
                         Tr::tr("The only run comes last, so trying each start takes longest."),
                         {totalOf(99'999'989)}},
                        {"large-none", Tr::tr("The largest power of two."), {totalOf(1 << 26)}},
                        {"large-random",
                         Tr::tr("Large and random."),
                         {totalOf(randomBetween(mostJudged / 10, mostJudged, dice))}}}};
}

} // namespace

Format judgeFormat() {
    return judgeFormatOfNumbers(
        [](const TakeNumber& take) { return totalOf(take("total", 1, largestTotal)); },
        [](const Puzzle& puzzle) {
            return QByteArray::number(qint64{static_cast<const Candles&>(puzzle).total()}).append('\n');
        });
}

Problem problem() {
    return {.task =
                Tr::tr("Since some age, a man has blown out as many candles as his age on every birthday. He "
                       "started at age 1 or later, and has done so on at least two birthdays. Given the "
                       "total of the candles, find every age at which he may have started."),
            .input = Tr::tr("One line holds the total, from 1 to 100,000,000."),
            .output = Tr::tr("Print each possible starting age on a line of its own, in rising order. If "
                             "there is none, print \"none\"."),
            .seconds = 2,
            .allows = isWithinBounds,
            .tests = designedTests,
            .random = randomCase,
            .inWords = inWords};
}

} // namespace puzzlebench::candles
