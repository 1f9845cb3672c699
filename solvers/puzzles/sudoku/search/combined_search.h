#pragma once

#include "solvers/puzzles/sudoku/search/clauses.h"
#include "solvers/puzzles/sudoku/search/depth_first.h"
#include "solvers/puzzles/sudoku/search/sliced/search.h"

#include <set>

namespace puzzlebench::sudoku {

/// What several searches in one layout share. The layout must outlive it.
class SearchTables {
public:
    explicit SearchTables(const Layout& layout) : layout_(layout), propagator_(layout) {}

    const Layout& layout() const { return layout_; }
    Propagator& propagator() { return propagator_; }
    /// Null where the grid or its rules are too large for them.
    const sliced::Rules* slicedRules();

private:
    const Layout& layout_;
    Propagator propagator_;
    bool asked_ = false;
    std::optional<sliced::Rules> slicedRules_;
};

/// Finds each solution once, by three searches that make up for each other.
///
/// A few plain guesses settle most puzzles. After those, the search on slices takes over, and begins again a
/// few times once it knows where guesses fail. Between its rounds CaDiCaL gets some time, and much of it
/// where guessing makes no headway. All is counted in work and not in time, so a run with the same threads
/// always goes alike.
class CombinedSearch {
public:
    /// The tables and the control must outlive it.
    CombinedSearch(SearchTables& tables, Candidates candidates, RunControl& control);

    /// Runs the same piece of work on each of some numbers from 0, perhaps at once.
    using Spread = std::function<void(int count, const std::function<void(int)>& work)>;
    void useThreads(int threads, Spread spread);

    /// Some milliseconds of work. It returns the solutions that are new, and may end early once it has
    /// `wanted`.
    std::vector<Solution> takeRound(std::size_t wanted);
    bool isFinished() const { return finished_; }
    /// About how much is done, from 0 to 1.
    double share() const { return share_; }
    std::int64_t guesses() const { return guesses_; }

private:
    void guessPlainly(std::size_t wanted);
    bool beginsAgain() const;
    void guessOnSlices(const sliced::Rules& rules, std::size_t wanted);
    int conflictsEarned() const;
    void learn();
    void take(Solution solution);
    /// While it knows them all, it can begin again or change its search.
    bool knowsAllFound() const;

    SearchTables& tables_;
    Candidates candidates_;
    RunControl& control_;
    int threads_ = 1;
    Spread spread_;

    DepthFirst plain_;
    std::vector<sliced::Search> slices_;
    std::optional<Clauses> clauses_;
    /// The first solutions, and those of them that the clauses do not exclude yet.
    std::set<Solution> known_;
    std::vector<Solution> unexcluded_;
    std::vector<Solution> fresh_;

    int rounds_ = 0;
    int roundsSinceStart_ = 0;
    int conflictsDue_ = 0;
    std::int64_t guesses_ = 0;
    double share_ = 0;
    bool finished_ = false;
};

} // namespace puzzlebench::sudoku
