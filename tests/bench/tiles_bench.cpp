// Sets with a frame, and first solutions, each beside the method that would serve otherwise.

#include "solvers/catalogue.h"
#include "solvers/counting/browser.h"
#include "solvers/files/reading.h"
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

/// A run that is stopped counts as its limit.
double secondsToFirst(const PuzzlePtr& puzzle, const QString& method, double limit) {
    try {
        return secondsOf(
            [&] { Browser(puzzle, {.method = method, .budget = {.seconds = limit}}).page(1, 1); });
    } catch (const Stopped&) {
        return limit;
    }
}

void countBesideTables(benchmark::State& state, const Puzzle& puzzle, int threads) {
    while (state.KeepRunning()) {
        const Outcome ours = solve(puzzle, {.budget = {.threads = threads}});
        const Outcome tables = solve(puzzle, {.method = "tables", .budget = {.threads = threads}});
        state.counters["ours_s"] = ours.seconds;
        state.counters["tables_over_ours"] = tables.seconds / ours.seconds;
        state.SetLabel((ours.method + " " + ours.answer).toStdString());
        if (ours.count != tables.count)
            state.SkipWithError("the counts differ");
    }
}

/// Like Brendan Owen's sets, with so many rows of six.
void tilesHard(benchmark::State& state) {
    Dice dice(1);
    const auto rows = static_cast<int>(state.range(0));
    countBesideTables(state, *shuffledFramedSet(dice, rows, 6, "ABC", "RGYOPW"), defaultThreads());
}

/// Published sets are not part of the project, so PUZZLEBENCH_TILES names one.
void tilesFile(benchmark::State& state) {
    const QString path = qEnvironmentVariable("PUZZLEBENCH_TILES");
    if (path.isEmpty()) {
        state.SkipWithError("skipped: PUZZLEBENCH_TILES names no file");
        return;
    }
    readPuzzles(path, catalogue(), {.required = &tiles::kind()}, [&](const Entry& entry) {
        countBesideTables(state, *validate(entry.draft), defaultThreads());
    });
}

/// Like the first clue puzzle of Eternity II.
void tilesFramed(benchmark::State& state) {
    Dice dice(1);
    countBesideTables(state, *shuffledFramedSet(dice, 6, 6, "ABCD", "RRRRGGGY"), 1);
}

/// Like its fourth, in as many sets as there are iterations.
void tilesFirstSolution(benchmark::State& state) {
    constexpr double limit = 1;
    const auto rows = static_cast<int>(state.range(0));
    Dice dice(2);
    while (state.KeepRunning()) {
        const PuzzlePtr puzzle = shuffledFramedSet(dice, rows, 72 / rows, "ABCDE", "RGY");
        for (const char* method : {"auto", "backtrack"})
            state.counters[std::string(method) + "_within_1_s"] +=
                secondsToFirst(puzzle, method, limit) < limit ? 1 : 0;
    }
}

/// An 8 × 8 TetraVex, which has one solution or very few.
void tilesFirstOfFew(benchmark::State& state) {
    constexpr double limit = 60;
    Dice dice(3);
    double first = 0;
    double count = 0;
    while (state.KeepRunning()) {
        QStringList tiles = randomPicture(dice, 8, 8, "ABCDEFGHI");
        dice.shuffle(tiles);
        const PuzzlePtr puzzle = make("tiles", setOf(8, tiles));
        first += secondsToFirst(puzzle, automaticMethod, limit);
        count += secondsOf([&] { solve(*puzzle, {.budget = {.seconds = limit}}); });
    }
    state.counters["first_s"] = first;
    state.counters["first_over_count"] = first / count;
}

BENCHMARK(tilesHard)->Arg(8)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(tilesFile)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(tilesFramed)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(tilesFirstSolution)->Arg(12)->Arg(6)->Iterations(10)->Unit(benchmark::kSecond);
BENCHMARK(tilesFirstOfFew)->Iterations(3)->Unit(benchmark::kSecond);

} // namespace
} // namespace puzzlebench::tiles_bench
