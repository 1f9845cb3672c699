#include "solvers/puzzles/sudoku/search/solutions.h"

#include "solvers/puzzles/sudoku/search/combined_search.h"
#include "solvers/puzzles/sudoku/search/plain_nine.h"

namespace puzzlebench::sudoku {

Solver::Solver(const Layout& layout, RunControl& control) : layout_(layout), control_(control) {}

Solver::~Solver() = default;

SearchTables& Solver::tables() {
    if (!tables_)
        tables_ = std::make_unique<SearchTables>(layout_);
    return *tables_;
}

Propagator& Solver::propagator() {
    return tables().propagator();
}

std::optional<Solver::Solutions> Solver::findBriefly(const Candidates& candidates, int most,
                                                     std::int64_t mostNodes, const DepthFirst::Pick& pick) {
    Solutions solutions;
    for (DepthFirst search(propagator(), candidates, pick);
         !search.isFinished() && std::ssize(solutions) < most;) {
        if (auto solution = search.next(mostNodes, control_))
            solutions.push_back(std::move(*solution));
        else if (!search.isFinished())
            return std::nullopt;
    }
    return solutions;
}

std::optional<Solver::Solutions> Solver::findWithin(const Candidates& candidates, int most, int mostRounds) {
    Solutions solutions;
    if (layout_.isPlainNine()) {
        tuned::Search search{toMarks(candidates)};
        if (const auto found = tuned::solveAlone(search.marks, most, guessesAlone)) {
            control_.work(10);
            std::ranges::transform(*found, std::back_inserter(solutions), toSolution);
            return solutions;
        }
        const auto keep = [&](const tuned::Marks& marks) { solutions.push_back(toSolution(marks)); };
        solveTunedBatch({&search, 1}, {.limit = most, .greedy = true, .onSolution = keep}, control_);
        return solutions;
    }
    for (CombinedSearch search(tables(), candidates, control_);
         !search.isFinished() && std::ssize(solutions) < most;) {
        if (mostRounds-- == 0)
            return std::nullopt;
        std::ranges::move(search.takeRound(most - solutions.size()), std::back_inserter(solutions));
    }
    solutions.resize(std::min<std::size_t>(solutions.size(), most));
    return solutions;
}

Solver::Solutions Solver::find(const Candidates& candidates, int most) {
    return findWithin(candidates, most, std::numeric_limits<int>::max()).value();
}

std::vector<Solution> findSolutions(const Layout& layout, const Candidates& candidates, int most,
                                    RunControl& control) {
    return Solver(layout, control).find(candidates, most);
}

} // namespace puzzlebench::sudoku
