#include "solvers/puzzles/sudoku/search/solutions.h"

#include "solvers/puzzles/sudoku/search/clauses.h"
#include "solvers/puzzles/sudoku/search/plain_nine.h"
#include "solvers/puzzles/sudoku/search/propagation.h"

#include <algorithm>

namespace puzzlebench::sudoku {

std::optional<std::vector<Solution>> searchBriefly(const Layout& layout, const Candidates& candidates,
                                                   int most, int mostNodes, RunControl& control,
                                                   const std::function<Digits(Digits)>& pick) {
    Propagator propagator(layout);
    std::vector<Solution> solutions;
    for (std::vector<Candidates> open{candidates}; !open.empty() && std::ssize(solutions) < most;) {
        if (mostNodes-- == 0)
            return std::nullopt;
        Candidates state = std::move(open.back());
        open.pop_back();
        control.work(std::ssize(state));
        if (!propagator.settle(state))
            continue;
        if (const int cell = propagator.chooseCell(state); cell == noSlot) {
            std::ranges::transform(state, std::back_inserter(solutions.emplace_back()), lowest);
        } else {
            const Digits guess = pick ? pick(state[cell]) : only(lowest(state[cell]));
            open.emplace_back(state)[cell] ^= guess;
            open.emplace_back(std::move(state))[cell] = guess;
        }
    }
    return solutions;
}

std::vector<Solution> findSolutions(const Layout& layout, const Candidates& candidates, int most,
                                    RunControl& control) {
    std::vector<Solution> solutions;
    if (layout.isPlainNine()) {
        tuned::Search search{toMarks(candidates)};
        const auto keep = [&](const tuned::Marks& marks) { solutions.push_back(toSolution(marks)); };
        solveTunedBatch({&search, 1}, {.limit = most, .greedy = true, .onSolution = keep}, control);
        return solutions;
    }
    // About as long as it takes to write the clauses.
    constexpr int mostNodes = 300;
    if (auto found = searchBriefly(layout, candidates, most, mostNodes, control))
        return std::move(*found);
    Clauses clauses(layout, candidates, control);
    while (std::ssize(solutions) < most) {
        auto solution = clauses.next();
        if (!solution)
            break;
        solutions.push_back(std::move(*solution));
    }
    return solutions;
}

} // namespace puzzlebench::sudoku
