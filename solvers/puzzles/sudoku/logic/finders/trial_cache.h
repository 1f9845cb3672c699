#pragma once

#include "solvers/puzzles/sudoku/logic/finders/trial.h"

#include <optional>

namespace puzzlebench::sudoku::logic {

/// A bit for each statement.
using Statements = std::vector<std::uint64_t>;

/// The trials of one reach. A step removes few candidates, so most trials go just the same after it, and are
/// kept.
class TrialCache {
public:
    struct Entry {
        Trial trial;
        /// Those of the nodes.
        Statements statements;
        /// Of a trial that failed; 0 until it is asked for.
        mutable int refutation = 0;

        int lengthOfRefutation() const;
    };

    TrialCache(const TechniqueFinder& finder, Reach reach);

    /// Call when the position may have lost candidates.
    void catchUp();
    /// It lasts until the next catchUp().
    const Entry& assume(Candidate candidate, bool holds);

    /// The statements are numbered from 0.
    int statementCount() const { return static_cast<int>(entries_.size()); }
    int statementOf(Candidate candidate, bool holds) const {
        return firstStatement_[candidate.cell * finder_.size() + candidate.digit - 1] + (holds ? 1 : 0);
    }

private:
    /// For each option of a cell, or of a digit in a house, the statement that it is false.
    using Choice = std::vector<int>;

    void addChoicesAround(Candidate lost, std::vector<Choice>& choices) const;
    bool forcesSooner(const Choice& choice, const Entry& entry) const;

    const TechniqueFinder& finder_;
    ImplicationTracer tracer_;
    /// Only singles draw on so little of the position that it is easy to tell what a change upsets.
    bool outlastsSteps_;
    Candidates candidates_;
    std::vector<int> firstStatement_;
    std::vector<std::optional<Entry>> entries_;
};

} // namespace puzzlebench::sudoku::logic
