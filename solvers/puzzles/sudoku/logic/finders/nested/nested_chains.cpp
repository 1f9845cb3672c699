// Nested forcing chains: under an assumption, further chains may remove candidates. As in Sudoku Explainer,
// the simplest sort of inner chain that gets anywhere is used, and of its steps the shortest.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"
#include "solvers/puzzles/sudoku/logic/finders/nested/outer_trial.h"
#include "solvers/puzzles/sudoku/logic/proof.h"

#include <algorithm>
#include <ranges>

namespace puzzlebench::sudoku::logic::nested {
namespace {

struct Nesting {
    Rating base;
    std::vector<InnerStep> steps;
    /// Its trials go on from those of the nesting before.
    bool continues;
};

class NestedChainFinder {
public:
    explicit NestedChainFinder(TechniqueFinder& finder) : finder_(finder), graph_(finder), inner_(graph_) {}

    /// Returns whether it has any step, wanted or not.
    bool find(const Nesting& nesting) {
        base_ = nesting.base;
        if (!nesting.continues)
            trials_.clear();
        trials_.reserve(graph_.size());
        for (int candidate = 0; candidate < graph_.size() && !finder_.hasEnough(); ++candidate) {
            if (candidate == std::ssize(trials_))
                trials_.emplace_back(graph_, candidate);
            finder_.work(64 * trials_[candidate].extend(nesting.steps, inner_));
            if (trials_[candidate].failed())
                offerContradiction(candidate);
        }
        for (const Choice& choice : graph_.choices)
            if (!finder_.hasEnough())
                offerCases(choice);
        return hasAny_;
    }

private:
    Rating ratingOf(int length) const { return finder_.ratingByLength(base_, length - 2); }
    bool wants(int length) const { return finder_.wants(ratingOf(length), length); }

    /// The greatest length that is still wanted.
    int longestWanted() const {
        return static_cast<int>(*std::ranges::partition_point(std::views::iota(0, 1 << 20),
                                                              [this](int length) { return wants(length); })) -
               1;
    }

    void offerContradiction(int candidate) {
        hasAny_ = true;
        if (const int length = trials_[candidate].lengthOfContradiction(longestWanted()); wants(length))
            report({.cases = {trials_[candidate].write({})}}, candidate, length);
    }

    void offerCases(const Choice& choice) {
        CandidateSet common = graph_.start.alive;
        choice.members.forEach([&](int member) { common &= trials_[member].losses(); });
        hasAny_ = hasAny_ || !common.empty();
        int most = common.empty() ? 0 : longestWanted();
        common.forEach([&](int loss) {
            int length = 0;
            choice.members.forEach([&](int member) {
                length += length <= most ? trials_[member].lengthOfLoss(loss, most - length) : 0;
            });
            finder_.work(16);
            if (length > most || finder_.hasEnough())
                return;
            Deduction step;
            choice.members.forEach([&](int member) { step.cases.push_back(trials_[member].write(loss)); });
            if (choice.house >= 0)
                step.houses = {choice.house};
            report(std::move(step), loss, length);
            most = longestWanted();
        });
    }

    void report(Deduction step, int loss, int length) {
        step.rating = ratingOf(length);
        step.eliminations = {graph_.candidates[loss]};
        for (const Inference& assumption : step.cases) {
            step.digits |= only(assumption.digit);
            if (step.cells.empty() || !step.houses.empty())
                step.cells.push_back(assumption.cells.front());
        }
        drawCases(finder_.layout(), step);
        finder_.report(std::move(step), length);
    }

    TechniqueFinder& finder_;
    ChoiceGraph graph_;
    InnerStepFinder inner_;
    std::vector<OuterTrial> trials_;
    Rating base_ = 0;
    bool hasAny_ = false;
};

} // namespace

} // namespace puzzlebench::sudoku::logic::nested

namespace puzzlebench::sudoku::logic {

void findNestedChains(TechniqueFinder& finder) {
    using enum nested::InnerStep;
    int candidates = 0;
    for (const Digits digits : finder.position().candidates())
        candidates += countOf(digits);
    if (finder.hasEasiest() || candidates > nested::CandidateSet::capacity)
        return;
    nested::NestedChainFinder chains(finder);
    for (const nested::Nesting& nesting : {nested::Nesting{95, {Intersection, Pair, Chain}, false},
                                           {100, {Intersection, Pair, Chain, MultipleChain}, true},
                                           {105, {Intersection, Pair, DynamicChain}, false}})
        if (!finder.wants(nesting.base) || chains.find(nesting))
            return;
}

} // namespace puzzlebench::sudoku::logic
