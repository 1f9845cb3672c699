// Ratings against the Sudoku Exchange puzzle bank, which is not part of the project. SUDOKU_RATED names its
// file, whose lines have a hash, a puzzle and Sukaku Explainer's rating.

#include "solvers/puzzles/sudoku/logic/solving.h"
#include "tests/bench/timing.h"
#include "tests/support/solving.h"
#include "tests/support/sudoku_text.h"
#include "tests/support/sudokus.h"

#include <QFile>
#include <QJsonDocument>
#include <QStringList>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <map>
#include <numeric>

namespace puzzlebench::sudoku::logic {
namespace {

QStringList corpusLines(benchmark::State& state, const char* variable) {
    QFile file(qEnvironmentVariable(variable));
    if (!file.fileName().isEmpty() && file.open(QIODevice::ReadOnly | QIODevice::Text))
        return QString::fromLatin1(file.readAll()).split('\n', Qt::SkipEmptyParts);
    state.SkipWithError(qPrintable(QString("skipped: %1 names no file").arg(variable)));
    return {};
}

Candidates allowedBy(const QString& line) {
    Candidates allowed;
    for (const QChar cell : line)
        allowed.push_back(cell.digitValue() > 0 ? only(cell.digitValue()) : Shape().allDigits());
    return allowed;
}

/// From their mean. Equal values share the mean of their ranks.
std::vector<double> centredRanks(const std::vector<Rating>& values) {
    std::vector<Rating> sorted = values;
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    for (const Rating value : values) {
        const auto [first, last] = std::ranges::equal_range(sorted, value);
        ranks.push_back(static_cast<double>((first - sorted.begin()) - (sorted.end() - last)) / 2);
    }
    return ranks;
}

double spearman(const std::vector<Rating>& one, const std::vector<Rating>& other) {
    const auto dot = [](const std::vector<double>& left, const std::vector<double>& right) {
        return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
    };
    const std::vector<double> x = centredRanks(one);
    const std::vector<double> y = centredRanks(other);
    return dot(x, y) / std::sqrt(dot(x, x) * dot(y, y));
}

void sudokuRatings(benchmark::State& state) {
    constexpr Rating hardestMatched = 38;
    const Layout layout{Shape(), Clues()};
    RunControl control;
    const QStringList lines = corpusLines(state, "SUDOKU_RATED");
    while (state.KeepRunning()) {
        std::vector<Rating> theirs;
        std::vector<Rating> ours;
        std::map<std::string, std::vector<double>> microseconds;
        for (const QString& line : lines) {
            const QStringList words = line.split(' ', Qt::SkipEmptyParts);
            const Candidates allowed = allowedBy(words.value(1));
            const std::clock_t started = std::clock();
            ours.push_back(rate(layout, allowed, searchRating, control).rating);
            const double taken = 1e6 * static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
            microseconds[levelOf(ours.back()).id].push_back(taken);
            theirs.push_back(qRound(words.value(2).toDouble() * 10));
            state.counters["puzzles"] += 1;
            state.counters["same"] += ours.back() == theirs.back();
            state.counters["up_to_3.8"] += theirs.back() <= hardestMatched;
            state.counters["up_to_3.8_same"] +=
                theirs.back() <= hardestMatched && ours.back() == theirs.back();
            state.counters["guessed"] += ours.back() == searchRating;
        }
        state.counters["spearman"] = spearman(theirs, ours);
        for (const auto& [level, times] : microseconds)
            state.counters["us_" + level] =
                std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
    }
}

/// Generated grids of 25 × 25, beside a walk that seeks every step afresh.
void sudokuLargeRatings(benchmark::State& state) {
    double ours = 0;
    double afresh = 0;
    RunControl control;
    for (int seed = 2; state.KeepRunning(); ++seed) {
        const testing::Run made = testing::runCli(
            {"generate", "--puzzle", "sudoku", "--size", "25", "--seed", QString::number(seed)});
        const QJsonObject fields = testing::fieldsIn(made.output).object();
        const testing::SudokuPtr puzzle =
            testing::makeSudoku({{"box", fields["box"]}, {"grid", fields["grid"]}});
        ours += secondsOf([&] { rate(puzzle->layout(), puzzle->allowed(), searchRating, control); });
        afresh += secondsOf([&] {
            Position position(puzzle->layout(), puzzle->allowed(), true);
            while (const std::optional<Deduction> step = easiestStep(position, control))
                position.apply(*step);
        });
    }
    state.counters["rating_s"] = benchmark::Counter(ours, benchmark::Counter::kAvgIterations);
    state.counters["times_as_fast"] = afresh / ours;
}

BENCHMARK(sudokuLargeRatings)->Iterations(6)->Unit(benchmark::kSecond);
BENCHMARK(sudokuRatings)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace puzzlebench::sudoku::logic
