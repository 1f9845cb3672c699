// The tuned solver beside plain propagation, and the method `sat` beside CaDiCaL on the usual clauses.

#include "solvers/puzzles/sudoku/generator/digging.h"
#include "solvers/puzzles/sudoku/search/plain_nine.h"
#include "tests/bench/timing.h"
#include "tests/support/solving.h"
#include "tests/support/sudokus.h"

#include <benchmark/benchmark.h>
#include <cadical.hpp>

namespace puzzlebench::sudoku {
namespace {

void sudokuTuned(benchmark::State& state) {
    RunControl control({}, {}, 1);
    std::vector<testing::SudokuPtr> puzzles;
    std::vector<tuned::Search> searches;
    while (puzzles.size() < 4096)
        for (const Draft& draft : kind().generate.make({{&kind()}}, control))
            searches.push_back({toMarks(puzzles.emplace_back(testing::makeSudoku(draft.fields))->allowed())});
    const auto tunedSeconds = [&](tuned::InstructionSet instructions) {
        std::vector<tuned::Search> batch = searches;
        return secondsOf([&] { tuned::solve(batch, {.instructions = instructions}); });
    };
    while (state.KeepRunning()) {
        const double singles = secondsOf([&] {
            for (const auto& puzzle : puzzles)
                benchmark::DoNotOptimize(
                    Solver(puzzle->layout(), control)
                        .findBriefly(puzzle->allowed(), 2, std::numeric_limits<int>::max()));
        });
        const double alone = secondsOf([&] {
            for (const auto& puzzle : puzzles)
                benchmark::DoNotOptimize(findSolutions(puzzle->layout(), puzzle->allowed(), 2, control));
        });
        const double aloneInLanes = secondsOf([&] {
            for (tuned::Search search : searches)
                tuned::solve({&search, 1}, {.greedy = true});
        });
        state.counters["singles_over_alone"] = singles / alone;
        state.counters["lanes_over_alone"] = aloneInLanes / alone;
        state.counters["singles_over_portable"] = singles / tunedSeconds(tuned::InstructionSet::Portable);
        state.counters["singles_over_fastest"] = singles / tunedSeconds(tuned::fastestInstructionSet());
    }
}

/// The first so many cells of the classic solution are given. With 27, there are billions of solutions.
testing::SudokuPtr sparseGrid(int givens) {
    return testing::sudokuFromLine(QString::fromLatin1(testing::answerOf(*testing::make("sudoku")))
                                       .first(givens)
                                       .leftJustified(81, '.'));
}

void sudokuCounting(benchmark::State& state) {
    const auto secondsOn = [&](int givens, int threads) {
        return secondsOf(
            [&] { solve(*sparseGrid(givens), {.goal = Goal::Count, .budget = {.threads = threads}}); });
    };
    while (state.KeepRunning()) {
        tuned::Search search{toMarks(sparseGrid(33)->allowed())};
        const double meeting =
            secondsOf([&] { tuned::solve({&search, 1}, {.limit = 1'000'000'000, .greedy = true}); });
        state.counters["solutions"] = static_cast<double>(search.solutions);
        state.counters["meeting_each_over_boxes"] = meeting / secondsOn(33, 1);
        state.counters["one_thread_over_two"] = secondsOn(27, 1) / secondsOn(27, 2);
    }
}

/// Exactly one digit in each cell, and one place for each digit in each house; the givens as units.
void solveByUsualClauses(const Sudoku& sudoku) {
    const int size = sudoku.shape().size();
    CaDiCaL::Solver solver;
    solver.set("quiet", 1);
    const auto exactlyOne = [&](const std::function<int(int)>& variable) {
        for (int one = 0; one < size; ++one)
            solver.add(variable(one));
        solver.add(0);
        for (int one = 0; one < size; ++one)
            for (int other = 0; other < one; ++other)
                for (const int literal : {-variable(one), -variable(other), 0})
                    solver.add(literal);
    };
    for (int cell = 0; cell < size * size; ++cell)
        if (sudoku.givens()[cell] != 0)
            for (const int literal : {cell * size + sudoku.givens()[cell], 0})
                solver.add(literal);
    for (int cell = 0; cell < size * size; ++cell)
        exactlyOne([&](int digit) { return cell * size + digit + 1; });
    for (const House& house : sudoku.layout().houses())
        for (int digit = 1; digit <= size; ++digit)
            exactlyOne([&](int place) { return house.cells[place] * size + digit; });
    benchmark::DoNotOptimize(solver.solve());
}

void sudokuLarge(benchmark::State& state) {
    RunControl control;
    const testing::SudokuPtr blank = testing::makeSudoku({{"box", QJsonArray{5, 5}}});
    Dice dice(1);
    double ours = 0;
    double usual = 0;
    while (state.KeepRunning()) {
        std::vector<int> givens = randomSolution(blank->layout(), dice, control);
        for (int& digit : givens)
            digit = dice.roll(100) < 46 ? digit : 0;
        const testing::SudokuPtr puzzle = testing::withGivens(*blank, givens);
        ours += secondsOf([&] { solve(*puzzle, {.limit = 1}); });
        usual += secondsOf([&] { solveByUsualClauses(*puzzle); });
    }
    state.counters["ours_s"] = {ours, benchmark::Counter::kAvgIterations};
    state.counters["ours_over_cadical"] = ours / usual;
}

BENCHMARK(sudokuTuned)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(sudokuCounting)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(sudokuLarge)->Iterations(10)->Unit(benchmark::kSecond);

} // namespace
} // namespace puzzlebench::sudoku
