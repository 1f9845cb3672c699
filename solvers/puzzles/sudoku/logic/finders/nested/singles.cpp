#include "solvers/puzzles/sudoku/logic/finders/nested/singles.h"

#include <ranges>

namespace puzzlebench::sudoku::logic::nested {

void Singles::assume(const State& state, int candidate) {
    state_ = state;
    aliveAtStart_ = state.alive;
    events_.clear();
    followed_ = 0;
    emptyChoice_ = none;
    place(candidate, none);
    follow();
}

void Singles::lose(const CandidateSet& candidates) {
    remove(candidates, none);
    follow();
}

void Singles::place(int candidate, int choice) {
    state_.placed.add(candidate);
    causes_[candidate] = static_cast<std::int16_t>(choice);
    events_.push_back({static_cast<std::int16_t>(candidate), true});
    remove(graph_->clashes[candidate] & state_.alive, candidate);
}

void Singles::remove(const CandidateSet& candidates, int cause) {
    state_.alive = state_.alive - candidates;
    candidates.forEach([&](int candidate) {
        causes_[candidate] = static_cast<std::int16_t>(cause);
        events_.push_back({static_cast<std::int16_t>(candidate), false});
    });
}

/// A choice's count falls only as its losses are followed, so a single's causes all come before it.
void Singles::follow() {
    std::uint8_t* const counts = state_.counts.data();
    while (followed_ < events_.size()) {
        const Event event = events_[followed_++];
        if (event.holds)
            continue;
        for (const int choice : graph_->choicesOf[event.candidate]) {
            if (--counts[choice] != 1)
                continue;
            const int last = (graph_->choices[choice].members & state_.alive).first();
            if (last < 0) {
                emptyChoice_ = choice;
                return;
            }
            if (!state_.placed.has(last))
                place(last, choice);
        }
    }
}

void Singles::gather(const CandidateSet& losses, Support& support) const {
    support.premises |= losses - aliveAtStart_;
    const CandidateSet fresh = (losses & aliveAtStart_) - support.lost;
    support.lost |= fresh;
    fresh.forEach([&](int loss) {
        const int cause = causes_[loss];
        if (cause == none || support.placed.has(cause))
            return;
        support.placed.add(cause);
        if (const int choice = causes_[cause]; choice != none)
            gather(graph_->choices[choice].members - state_.alive, support);
    });
}

std::array<CandidateSet, 2> Singles::sidesOfContradiction() const {
    const CandidateSet& members = graph_->choices[emptyChoice_].members;
    CandidateSet last;
    last.add(std::ranges::find_if(std::views::reverse(events_), [&](Event event) {
                 return members.has(event.candidate);
             })->candidate);
    return {last, members - last};
}

} // namespace puzzlebench::sudoku::logic::nested
