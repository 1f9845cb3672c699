#pragma once

#include "solvers/puzzles/sudoku/search/depth_first.h"

namespace puzzlebench::sudoku {

class SearchTables;

/// Answers many questions about one layout by the fastest way, on the calling thread. Of the control it uses
/// only the stop request and the budget. The layout and the control must outlive it.
class Solver {
public:
    using Solutions = std::vector<Solution>;

    Solver(const Layout& layout, RunControl& control);
    ~Solver();

    /// Up to `most` solutions within the candidates.
    Solutions find(const Candidates& candidates, int most);
    /// The same, or else empty where so many rounds, each of some milliseconds, do not tell.
    std::optional<Solutions> findWithin(const Candidates& candidates, int most, int mostRounds);
    /// The same by singles and guesses alone; empty where that many positions do not tell.
    std::optional<Solutions> findBriefly(const Candidates& candidates, int most, std::int64_t mostNodes,
                                         const DepthFirst::Pick& pick = {});
    Propagator& propagator();

private:
    SearchTables& tables();

    const Layout& layout_;
    RunControl& control_;
    std::unique_ptr<SearchTables> tables_;
};

/// For a single question.
std::vector<Solution> findSolutions(const Layout& layout, const Candidates& candidates, int most,
                                    RunControl& control);

} // namespace puzzlebench::sudoku
