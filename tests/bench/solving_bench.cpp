// How long the answer to each classic instance takes, from its fields.

#include "solvers/catalogue.h"
#include "tests/support/solving.h"

#include <benchmark/benchmark.h>

namespace puzzlebench {
namespace {

void classic(benchmark::State& state) {
    const Kind& kind = *catalogue()[state.range(0)];
    state.SetLabel(kind.id.toStdString());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(testing::answerOf(*testing::make(kind.id)));
}

BENCHMARK(classic)->DenseRange(0, static_cast<int>(catalogue().size()) - 1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace puzzlebench
