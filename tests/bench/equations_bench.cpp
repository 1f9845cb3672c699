// Two equations that are hard for a search, each beside the plain loops that one would write for it.

#include "tests/bench/timing.h"
#include "tests/support/solving.h"

#include <benchmark/benchmark.h>

namespace puzzlebench::equations {
namespace {

using Used = std::uint64_t;

/// Calls `visit` with each unused number of the range, and the set that is then in use.
void forUnused(int lowest, int highest, Used used, auto visit) {
    for (int number = lowest; number <= highest; ++number)
        if ((used >> number & 1) == 0)
            visit(number, used | Used{1} << number);
}

/// Six loops over a b + c d = e f + g, with each product and the two on the left in rising order.
std::int64_t countProducts() {
    constexpr int highest = 40;
    const auto forProducts = [](int lowest, Used used, auto visit) {
        forUnused(lowest, highest, used, [&](int one, Used withOne) {
            forUnused(one + 1, highest, withOne,
                      [&](int other, Used both) { visit(one, one * other, both); });
        });
    };
    std::int64_t count = 0;
    forProducts(1, 0, [&](int least, int first, Used two) {
        forProducts(least + 1, two, [&](int, int second, Used four) {
            forProducts(1, four, [&](int, int third, Used six) {
                const int last = first + second - third;
                count += last >= 1 && last <= highest && (six >> last & 1) == 0 ? 16 : 0;
            });
        });
    });
    return count;
}

/// Row by row; each line is tested as soon as it is full.
std::int64_t countMagicSquares(std::array<int, 16>& square, int cell, Used used) {
    constexpr int sum = 30;
    const auto adds = [&](int first, int step) {
        return square[first] + square[first + step] + square[first + 2 * step] + square[first + 3 * step] ==
               sum;
    };
    if (cell == 16)
        return adds(0, 5) ? 1 : 0;
    std::int64_t count = 0;
    forUnused(0, 15, used, [&](int number, Used more) {
        square[cell] = number;
        const int column = cell / 4 == 2 ? square[cell - 8] + square[cell - 4] + number : sum;
        if ((cell % 4 != 3 || adds(cell - 3, 1)) && column <= sum && column >= sum - 15 &&
            (cell < 12 || adds(cell - 12, 4)) && (cell != 12 || adds(3, 3)))
            count += countMagicSquares(square, cell + 1, more);
    });
    return count;
}

void race(benchmark::State& state, const QJsonObject& fields, const std::function<std::int64_t()>& loops) {
    const PuzzlePtr puzzle = testing::make("equations", fields);
    while (state.KeepRunning()) {
        QByteArray answer;
        std::int64_t expected = 0;
        const double ours = secondsOf([&] { answer = testing::answerOf(*puzzle); });
        state.counters["loops_over_ours"] = secondsOf([&] { expected = loops(); }) / ours;
        state.counters["ours_s"] = ours;
        if (answer.toLongLong() != expected)
            state.SkipWithError("the counts differ");
    }
}

void equationsOfProducts(benchmark::State& state) {
    race(state, {{"equations", QJsonArray{"?*? + ?*? = ?*? + ?"}}, {"numbers", QJsonArray{1, 40}}},
         countProducts);
}

void equationsOfMagicSquare(benchmark::State& state) {
    const QString lines =
        "A+B+C+D = E+F+G+H = I+J+K+L = M+N+O+P = A+E+I+M = B+F+J+N = C+G+K+O = D+H+L+P = A+F+K+P = D+G+J+M";
    race(state, {{"equations", QJsonArray{lines}}, {"base", 16}}, [] {
        std::array<int, 16> square{};
        return countMagicSquares(square, 0, 0);
    });
}

BENCHMARK(equationsOfProducts)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(equationsOfMagicSquare)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace puzzlebench::equations
