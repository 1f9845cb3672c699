#pragma once

#include "solvers/core/run/run_control.h"
#include "solvers/puzzles/sudoku/search/propagation.h"

namespace puzzlebench::sudoku {

/// Search by propagation and guesses, which can be left and taken up again. Each guess splits a position in
/// two: the cell holds the digit, or it does not.
class DepthFirst {
public:
    using Pick = std::function<Digits(Digits)>;

    /// The propagator must outlive it. `pick` chooses which of a cell's digits to try; without it, the
    /// lowest.
    DepthFirst(Propagator& propagator, Candidates candidates, Pick pick = {});

    /// Empty where there are no more, and where `nodesLeft` has run out.
    std::optional<Solution> next(std::int64_t& nodesLeft, RunControl& control);
    bool isFinished() const { return guesses_.empty(); }
    /// About how much of the search is done, from 0 to 1.
    double share() const { return share_; }

private:
    /// What is to be done to a position before it is searched.
    struct Guess {
        int cell;
        Digits kept;
        double share;
    };

    Propagator& propagator_;
    Pick pick_;
    std::size_t cells_;
    /// A position for each guess, end to end.
    Candidates stack_;
    std::vector<Guess> guesses_;
    double share_ = 0;
};

} // namespace puzzlebench::sudoku
