// Reads a judge's text from a file and solves it, at 1 and at 10 million values. The targets are a
// `time_ratio` of at most 20 and a `peak_MB` under 1,000.

#include "solvers/catalogue.h"
#include "solvers/files/number_lists.h"
#include "solvers/files/reading.h"
#include "tests/support/solving.h"

#include <QTemporaryFile>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <numeric>
#include <random>

using namespace puzzlebench;

namespace {

struct Workload {
    const char* puzzle;
    QByteArray (*text)(int size);
    bool decode = false;
};

QByteArray shuffledShelf(int size) {
    std::vector<qint64> order(size);
    std::iota(order.begin(), order.end(), 1);
    std::ranges::shuffle(order, std::mt19937(1));
    return writeCountedList(order);
}

/// Up to 10^18, drawn at random from a pool of that size.
std::vector<qint64> drawValues(int size, quint64 pool) {
    constexpr quint64 largest = 1'000'000'000'000'000'000;
    constexpr quint64 scatter = 0x9E3779B97F4A7C15;
    std::mt19937_64 random(1);
    std::vector<qint64> values(size);
    std::ranges::generate(values,
                          [&] { return static_cast<qint64>(random() % pool * scatter % largest + 1); });
    return values;
}

/// The most memory: the hash table is full, and every code is long.
QByteArray differentValues(int size) {
    return writeCountedList(drawValues(size, std::numeric_limits<quint64>::max()));
}

/// The most work for the tree: most values repeat, from far back.
QByteArray repeatedValues(int size) {
    return writeCountedList(drawValues(size, size / 4));
}

QByteArray codesOfRepeatedValues(int size) {
    const PuzzlePtr values =
        testing::make("compression", {{"sequence", toJsonArray(drawValues(size, size / 4))}});
    return QByteArray::number(size) + '\n' + testing::answerOf(*values) + '\n';
}

void resetPeakMemory() {
    std::ofstream("/proc/self/clear_refs") << 5;
}

double peakMegabytes() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
}

/// Processor time, which other programs on the machine disturb least.
double secondsToAnswer(const Workload& workload, int size) {
    QTemporaryFile file;
    if (!file.open() || file.write(workload.text(size)) < 0 || !file.flush())
        throw InputError(file.errorString());
    const QJsonObject overrides = workload.decode ? QJsonObject{{"decode", true}} : QJsonObject();
    resetPeakMemory();
    const std::clock_t started = std::clock();
    readPuzzles(file.fileName(), catalogue(), {.required = findKind(catalogue(), workload.puzzle)},
                [&](const Entry& entry) { benchmark::DoNotOptimize(solve(*validate(entry, overrides))); });
    return static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
}

void scaling(benchmark::State& state, const Workload& workload) {
    while (state.KeepRunning()) {
        const double small = secondsToAnswer(workload, 1'000'000);
        const double large = secondsToAnswer(workload, 10'000'000);
        state.SetIterationTime(large);
        state.counters["seconds_1M"] = small;
        state.counters["seconds_10M"] = large;
        state.counters["time_ratio"] = large / small;
        state.counters["peak_MB"] = peakMegabytes();
    }
}

void once(benchmark::internal::Benchmark* run) {
    run->Iterations(1)->UseManualTime()->Unit(benchmark::kSecond);
}

} // namespace

BENCHMARK_CAPTURE(scaling, bottles, Workload{"bottles", shuffledShelf})->Apply(once);
BENCHMARK_CAPTURE(scaling, compression_all_different, Workload{"compression", differentValues})->Apply(once);
BENCHMARK_CAPTURE(scaling, compression_repeats, Workload{"compression", repeatedValues})->Apply(once);
BENCHMARK_CAPTURE(scaling, compression_decode, Workload{"compression", codesOfRepeatedValues, true})
    ->Apply(once);
