// The tuned solver beside plain propagation, and the method `sat` beside CaDiCaL on the usual clauses.

#include "solvers/puzzles/sudoku/generator/digging.h"
#include "solvers/puzzles/sudoku/search/plain_nine.h"
#include "tests/support/solving.h"
#include "tests/support/sudokus.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>
#include <cadical.hpp>

namespace puzzlebench::sudoku {
namespace {

double secondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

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
        state.counters["singles_over_portable"] = singles / tunedSeconds(tuned::InstructionSet::Portable);
        state.counters["singles_over_fastest"] = singles / tunedSeconds(tuned::fastestInstructionSet());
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
BENCHMARK(sudokuLarge)->Iterations(10)->Unit(benchmark::kSecond);

} // namespace
} // namespace puzzlebench::sudoku
