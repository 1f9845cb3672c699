// A million Sudoku in the window's table: how long each thing takes, the memory, and the longest time for
// which the window does not answer. PUZZLEBENCH_COLLECTION may name a file to take in place of the generated
// one.

#include "solvers/files/saving.h"
#include "tests/bench/window_timing.h"
#include "tests/support/solving.h"
#include "tests/ui_support/user.h"
#include "ui/collection/collection_panel.h"

#include <benchmark/benchmark.h>

#include <random>

namespace puzzlebench {
namespace {

/// The classic grid with its digits renamed and its rows exchanged, which keeps its one solution.
void writeShuffledGrids(const ByteSink& sink) {
    constexpr int puzzles = 1'000'000;
    const PuzzlePtr classic = testing::make("sudoku");
    const QByteArray cells = classic->describe(classic->start()).toLatin1();
    std::mt19937 random(1);
    QByteArray digits = "123456789";
    std::array<int, 9> rows{0, 1, 2, 3, 4, 5, 6, 7, 8};
    for (int puzzle = 0; puzzle < puzzles; ++puzzle) {
        std::ranges::shuffle(digits, random);
        std::ranges::shuffle(std::span(rows).subspan(puzzle % 3 * 3, 3), random);
        QByteArray line;
        for (const int row : rows)
            for (const char cell : cells.sliced(9 * row, 9))
                line += cell == '.' ? cell : digits.at(cell - '1');
        sink(line + '\n');
    }
}

/// Does one thing, and runs the event loop until the window is idle again.
void timeInWindow(benchmark::State& state, const std::string& name, testing::User& user,
                  const std::function<void()>& act) {
    const LoopTiming timing = timeEventLoop(act, [&](double) {
        CollectionPanel* panel = user.tab().collection();
        return user.window().files().isLoading() ||
               (panel && (panel->source().isBusy() || panel->source().isArranging()));
    });
    state.counters[name + "_ms"] = timing.milliseconds;
    state.counters[name + "_stall_ms"] = timing.longestStall;
    state.counters[name + "_cpu_ms"] = timing.processorTime;
    state.counters[name + "_stall_cpu_ms"] = timing.longestTurn;
    state.counters[name + "_peak_MB"] = peakMegabytes();
}

void collectionInWindow(benchmark::State& state) {
    startApplication();
    testing::User user("sudoku");
    const QString path = qEnvironmentVariable("PUZZLEBENCH_COLLECTION", user.pathFor("million.txt"));
    if (!qEnvironmentVariableIsSet("PUZZLEBENCH_COLLECTION"))
        savePieces(path, writeShuffledGrids);
    state.counters["empty_peak_MB"] = peakMegabytes();
    const auto time = std::bind_front(timeInWindow, std::ref(state));
    while (state.KeepRunning()) {
        time("open", user, [&] { user.window().files().openFiles({path}); });
        if (!user.tab().collection()) {
            state.SkipWithError("the file did not open as a collection");
            break;
        }
        OpenCollection& source = user.tab().collection()->source();
        const int last = source.table().columns() - 1;
        time("solve", user, [&] { source.solveAll(automaticMethod); });
        time("sort_text", user, [&] { source.setQuery({.sortColumn = collection::Table::puzzleColumn}); });
        time("filter", user, [&] { source.setQuery({.filters = {{source.table(), last, ">1us"}}}); });
        time("sort_time", user, [&] { source.setQuery({.sortColumn = last, .descending = true}); });
        time("csv", user, [&] { source.exportShown(source.exports().at(0), user.pathFor("rows.csv")); });
        time("lines", user, [&] { source.exportShown(source.exports().at(1), user.pathFor("rows.txt")); });
        time("close", user, [&] { user.tab().workspace().closeCollection(); });
    }
}

BENCHMARK(collectionInWindow)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace puzzlebench
