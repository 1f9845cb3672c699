#pragma once

#include "solvers/puzzles/sudoku/logic/finders/nested/choice_graph.h"

namespace puzzlebench::sudoku::logic::nested {

/// The statements of a proof, and the losses from before it began that it takes for granted.
struct Support {
    CandidateSet placed;
    CandidateSet lost;
    CandidateSet premises;

    int size() const { return placed.size() + lost.size(); }
};

/// Follows an assumption through singles, the nearest first, and remembers the cause of each statement.
class Singles {
public:
    static constexpr int none = -1;

    struct Event {
        std::int16_t candidate;
        bool holds;
    };

    explicit Singles(const ChoiceGraph& graph) : graph_(&graph) {}

    void assume(const State& state, int candidate);
    /// Goes on after losses that have a reason of the caller's.
    void lose(const CandidateSet& candidates);

    const State& state() const { return state_; }
    bool failed() const { return emptyChoice_ != none; }
    int emptyChoice() const { return emptyChoice_; }
    const std::vector<Event>& events() const { return events_; }
    /// For a placed candidate, the choice that had no other left. For a lost one, the candidate that has
    /// ruled it out. `none` for the assumption, and for the losses that came from the caller.
    int causeOf(int candidate) const { return causes_[candidate]; }

    /// Adds the losses and all that they rest on, as far back as the losses that came from the caller.
    void gather(const CandidateSet& losses, Support& support) const;
    /// A contradiction has two sides: that the last member of the empty choice is lost, and that the others
    /// are.
    std::array<CandidateSet, 2> sidesOfContradiction() const;

private:
    void place(int candidate, int choice);
    void remove(const CandidateSet& candidates, int cause);
    void follow();

    const ChoiceGraph* graph_;
    State state_;
    CandidateSet aliveAtStart_;
    std::array<std::int16_t, CandidateSet::capacity> causes_{};
    std::vector<Event> events_;
    std::size_t followed_ = 0;
    int emptyChoice_ = none;
};

} // namespace puzzlebench::sudoku::logic::nested
