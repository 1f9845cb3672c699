// Sets with a frame, and first solutions, each beside the method that would serve otherwise.

#include "solvers/counting/browser.h"
#include "tests/bench/timing.h"
#include "tests/support/solving.h"
#include "tests/support/tile_sets.h"

#include <benchmark/benchmark.h>

namespace puzzlebench::tiles_bench {
namespace {

using namespace testing;

PuzzlePtr shuffledFramedSet(Dice& dice, int rows, int columns, const QString& frame,
                            const QString& interior) {
    QStringList tiles = framedPicture(dice, rows, columns, frame, interior);
    dice.shuffle(tiles);
    return make("tiles", setOf(rows, tiles, {{"rim", "X"}, {"rotate", true}}));
}

double secondsToFirst(const PuzzlePtr& puzzle) {
    return secondsOf([&] { Browser(puzzle, {}).page(1, 1); });
}

/// Like the first clue puzzle of Eternity II.
void tilesFramed(benchmark::State& state) {
    Dice dice(1);
    const PuzzlePtr puzzle = shuffledFramedSet(dice, 6, 6, "ABCD", "RRRRGGGY");
    while (state.KeepRunning()) {
        const Outcome ours = solve(*puzzle, {.budget = {.threads = 1}});
        const Outcome tables = solve(*puzzle, {.method = "tables", .budget = {.threads = 1}});
        state.counters["ours_s"] = ours.seconds;
        state.counters["tables_over_ours"] = tables.seconds / ours.seconds;
        state.SetLabel(ours.method.toStdString());
        if (ours.count != tables.count)
            state.SkipWithError("the counts differ");
    }
}

/// Like its fourth, in ten sets. A plain search that is stopped counts as its limit.
void tilesFirstSolution(benchmark::State& state) {
    constexpr double limit = 2;
    const auto rows = static_cast<int>(state.range(0));
    Dice dice(2);
    double ours = 0;
    double slowest = 0;
    double plain = 0;
    while (state.KeepRunning()) {
        const PuzzlePtr puzzle = shuffledFramedSet(dice, rows, 72 / rows, "ABCDE", "RGY");
        const double seconds = secondsToFirst(puzzle);
        ours += seconds;
        slowest = std::max(slowest, seconds);
        try {
            plain += solve(*puzzle, {.goal = Goal::List,
                                     .method = "backtrack",
                                     .limit = BigInt(1),
                                     .budget = {.seconds = limit}})
                         .seconds;
        } catch (const Stopped&) {
            plain += limit;
        }
    }
    state.counters["slowest_s"] = slowest;
    state.counters["backtrack_over_ours"] = plain / ours;
}

/// An 8 × 8 TetraVex, which has one solution or very few.
void tilesFirstOfFew(benchmark::State& state) {
    Dice dice(3);
    double first = 0;
    double count = 0;
    while (state.KeepRunning()) {
        QStringList tiles = randomPicture(dice, 8, 8, "ABCDEFGH");
        dice.shuffle(tiles);
        const PuzzlePtr puzzle = make("tiles", setOf(8, tiles));
        first += secondsToFirst(puzzle);
        count += secondsOf([&] { answerOf(*puzzle); });
    }
    state.counters["first_s"] = first;
    state.counters["first_over_count"] = first / count;
}

BENCHMARK(tilesFramed)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(tilesFirstSolution)->Arg(12)->Arg(6)->Iterations(10)->Unit(benchmark::kSecond);
BENCHMARK(tilesFirstOfFew)->Iterations(3)->Unit(benchmark::kSecond);

} // namespace
} // namespace puzzlebench::tiles_bench
