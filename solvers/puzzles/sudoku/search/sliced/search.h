#pragma once

#include "solvers/puzzles/sudoku/search/sliced/rules.h"
#include "solvers/puzzles/sudoku/search/tuned/solver.h"

namespace puzzlebench::sudoku::sliced {

/// Depth-first search for any rules, on 256 positions at once: each is a bit of a wide register, as in the
/// tuned solver, so that every rule is plain logic with no branch on the data.
///
/// A turn narrows all the lanes a few times. A lane that has stopped changing is then split in two; one half
/// stays, and the other goes on a stack, from which the lanes that have ended are filled. It splits a cell or
/// a set with few options, where rules have often failed. The same rules and positions give the same
/// solutions in the same order on every processor.
class Search {
public:
    /// The rules must outlive it.
    explicit Search(const Rules& rules, tuned::InstructionSet instructions = tuned::fastestInstructionSet());
    Search(Search&&) noexcept;
    ~Search();

    /// Another search that knows where the guesses of this one have failed.
    Search withoutPositions() const;
    /// Forgets its positions, but not where guesses have failed.
    void clear();
    /// The candidates must have been settled by a Propagator.
    void start(const Candidates& candidates);
    /// Takes up to so many turns, and ends early once the tally has so many solutions.
    void run(int turns, std::size_t mostSolutions);
    bool isFinished() const;
    /// Shares out the positions of all of them evenly, and what they have learnt.
    static void balance(std::span<Search> searches);

    /// Since it was last taken.
    struct Tally {
        /// The positions, end to end.
        std::vector<std::uint64_t> solutions;
        std::int64_t guesses = 0;
        double share = 0;
    };
    Tally takeTally();

    class Lanes;

private:
    std::unique_ptr<Lanes> lanes_;
    tuned::InstructionSet instructions_;
};

} // namespace puzzlebench::sudoku::sliced
