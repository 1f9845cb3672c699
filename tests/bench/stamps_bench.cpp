// A full square, beside the same sheet less a corner, which half a turn does not keep and so is swept whole.

#include "tests/support/solving.h"

#include <benchmark/benchmark.h>

namespace puzzlebench::stamps_bench {
namespace {

double secondsToCount(const QStringList& rows) {
    return solve(*testing::make("stamps", {{"sheet", QJsonArray::fromStringList(rows)}, {"cut", "any"}}))
        .seconds;
}

void stampsSquare(benchmark::State& state) {
    const QStringList square(state.range(0), QString(state.range(0), '#'));
    QStringList torn = square;
    torn.last().back() = '.';
    while (state.KeepRunning()) {
        const double ours = secondsToCount(square);
        state.counters["ours_s"] = ours;
        state.counters["whole_sweep_over_ours"] = secondsToCount(torn) / ours;
    }
}

BENCHMARK(stampsSquare)->Arg(16)->Arg(18)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace puzzlebench::stamps_bench
