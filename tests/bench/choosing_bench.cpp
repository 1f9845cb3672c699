// How far the automatic method falls behind the best one, on random instances of every puzzle.

#include "solvers/catalogue.h"
#include "solvers/core/base/errors.h"
#include "solvers/core/instances.h"
#include "solvers/files/document_format.h"
#include "tests/bench/timing.h"
#include "tests/support/solving.h"

#include <benchmark/benchmark.h>

namespace puzzlebench {
namespace {

constexpr double longest = 0.5;
/// Nobody waits for less.
constexpr double shortest = 0.003;

/// A run that is stopped counts as the longest.
double secondsTo(const Puzzle& puzzle, const QString& method, double limit) {
    try {
        return secondsOf(
            [&] { solve(puzzle, {.method = method, .budget = {.seconds = limit, .threads = 1}}); });
    } catch (const Error&) {
        return longest;
    }
}

void choosing(benchmark::State& state) {
    const Kind& kind = *catalogue()[state.range(0)];
    Dice dice(1);
    double worst = 1;
    QString label = kind.id;
    while (state.KeepRunning())
        for (const int size : {9, 12, 16, 20, 25, 30, 36, 49, 64, 81, 144, 1000}) {
            const PuzzlePtr puzzle = randomPuzzle(kind, size, dice);
            const double automatic = secondsTo(*puzzle, automaticMethod, longest);
            for (const Method& method : kind.methods) {
                if (automatic < shortest * worst)
                    break;
                const double ratio =
                    automatic / std::max(shortest, secondsTo(*puzzle, method.name, automatic / worst));
                if (ratio > worst) {
                    worst = ratio;
                    label = kind.id + ": " + method.name + " on " +
                            writeDocument(puzzle->draft(), Spacing::OneLine).left(600);
                }
            }
        }
    state.SetLabel(label.toStdString());
    state.counters["worst_auto_over_best"] = worst;
}

BENCHMARK(choosing)
    ->DenseRange(0, static_cast<int>(catalogue().size()) - 1)
    ->Iterations(3)
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace puzzlebench
