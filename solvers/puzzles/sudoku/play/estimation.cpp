#include "solvers/puzzles/sudoku/play/estimation.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/solve.h"
#include "solvers/puzzles/sudoku/search/solutions.h"

#include <algorithm>
#include <cmath>

namespace puzzlebench::sudoku {
namespace {

/// Keeping to one corner of the grid makes the positions of a level alike, and so the samples too.
int firstWithFewest(const Candidates& position) {
    const auto options = [](Digits digits) {
        return isSettled(digits) ? Shape::largestSize + 1 : countOf(digits);
    };
    const auto best = std::ranges::min_element(position, {}, options);
    return isSettled(*best) ? noSlot : static_cast<int>(best - position.begin());
}

/// Stochastic enumeration: the search tree is walked level by level, and of each level only a random few
/// positions are kept, each of which then stands for as many as were dropped. Returns the decimal logarithm
/// of a number whose expected value is the count.
double sampleTree(Propagator& propagator, const Candidates& root, RunControl& control) {
    constexpr std::size_t width = 48;
    std::vector<Candidates> level{root};
    double logWeight = 0;
    double solutions = 0; // in units of the weight
    while (!level.empty()) {
        std::vector<Candidates> next;
        for (const Candidates& position : level) {
            const int cell = firstWithFewest(position);
            solutions += cell == noSlot ? 1 : 0;
            for (const int digit : eachDigit(cell == noSlot ? 0 : position[cell]))
                if (!propagator.settleWith(next.emplace_back(position), cell, only(digit)))
                    next.pop_back();
            control.work(std::ssize(position));
        }
        if (next.size() > width) {
            const double standsFor = static_cast<double>(next.size()) / width;
            logWeight += std::log10(standsFor);
            solutions /= standsFor;
            control.dice().shuffle(next);
            next.resize(width);
        }
        level = std::move(next);
    }
    return logWeight + std::log10(solutions);
}

/// From the first moment of a count; 0 where that meets none.
double secondsForEachSolution(const Sudoku& sudoku, RunControl& control) {
    constexpr double moment = 0.15;
    double pace = 0;
    const double begun = control.seconds();
    const auto notePace = [&](const Frame& frame) {
        if (frame.found > 0)
            pace = (control.seconds() - begun) / frame.found.get_d();
    };
    try {
        const Outcome outcome =
            solve(sudoku, {.goal = Goal::Count, .budget = {.seconds = moment, .threads = 1}},
                  {.stop = control.stopToken(), .progress = notePace});
        return outcome.seconds / outcome.count.get_d();
    } catch (const Stopped&) {
        return pace;
    }
}

} // namespace

Estimate estimateSolutions(const Sudoku& sudoku, RunControl& control) {
    constexpr int mostCounted = 10'000;
    constexpr int roundsToCount = 300;
    constexpr std::size_t fewestSamples = 16;
    constexpr double closeEnough = 0.03;
    Solver solver(sudoku.layout(), control);
    const auto few = std::ssize(solver.find(sudoku.allowed(), 2));
    const auto many =
        few < 2 ? std::nullopt : solver.findWithin(sudoku.allowed(), mostCounted, roundsToCount);
    const std::int64_t found = many ? std::ssize(*many) : few;
    if (few < 2 || (many && found < mostCounted))
        return {.count = found};

    Candidates root = sudoku.allowed();
    solver.propagator().settle(root);
    const std::size_t mostSamples =
        std::max<std::size_t>(fewestSamples, 400'000 / (root.size() * root.size()));
    std::vector<double> samples;
    Estimate estimate;
    do {
        samples.push_back(sampleTree(solver.propagator(), root, control));
        estimate = Estimate::ofSamples(samples, found);
        control.setShare(std::ssize(samples), static_cast<std::int64_t>(mostSamples));
    } while (samples.size() < (estimate.basis == Estimate::Basis::Sampled && estimate.margin < closeEnough
                                   ? fewestSamples
                                   : mostSamples));
    if (estimate.basis == Estimate::Basis::Sampled && estimate.logarithm < 300) // the range of a double
        estimate.seconds = secondsForEachSolution(sudoku, control) * std::pow(10, estimate.logarithm);
    return estimate;
}

} // namespace puzzlebench::sudoku
