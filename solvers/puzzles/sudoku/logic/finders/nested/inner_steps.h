#pragma once

#include "solvers/puzzles/sudoku/logic/finders/nested/singles.h"

namespace puzzlebench::sudoku::logic::nested {

/// What a nested chain may use where singles have run out. Each comes to this: a candidate would leave some
/// choice with no member.
enum class InnerStep {
    Intersection,  ///< it clashes with them all
    Pair,          ///< a naked pair, a hidden pair or an X-wing
    Chain,         ///< it rules out both members of a choice of two, through other such choices
    MultipleChain, ///< the same for a choice of any size
    DynamicChain,  ///< it fails by singles
};

/// Finds every candidate that one sort of inner step removes, all at once and without the reasons.
class InnerStepFinder {
public:
    explicit InnerStepFinder(const ChoiceGraph& graph);

    /// The state must stay as it is until the next call of this.
    void lookAt(const State& state);
    CandidateSet removedBy(InnerStep step);

private:
    void listPairs();
    CandidateSet byIntersections() const;
    CandidateSet byPairs() const;
    CandidateSet byChains();
    CandidateSet byMultipleChains();
    CandidateSet byDynamicChains();
    void followLinks();

    const ChoiceGraph& graph_;
    const State* state_ = nullptr;
    /// The choices that have two members left, and all their members.
    std::vector<std::array<int, 2>> pairs_;
    CandidateSet paired_;
    bool pairsListed_ = false;
    /// For a paired candidate, those that are true where it is false.
    std::vector<CandidateSet> partners_;
    /// What a candidate rules out through any number of pairs.
    std::vector<CandidateSet> ruledOut_;
    bool linksFollowed_ = false;
    std::vector<std::array<int, 2>> links_;
    Singles trial_;
};

} // namespace puzzlebench::sudoku::logic::nested
