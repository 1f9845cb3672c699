#include "solvers/puzzles/sudoku/logic/finders/nested/inner_steps.h"

#include <algorithm>
#include <utility>

namespace puzzlebench::sudoku::logic::nested {

InnerStepFinder::InnerStepFinder(const ChoiceGraph& graph)
    : graph_(graph), partners_(graph.size()), ruledOut_(graph.size()), trial_(graph) {}

void InnerStepFinder::lookAt(const State& state) {
    state_ = &state;
    pairsListed_ = false;
    linksFollowed_ = false;
}

CandidateSet InnerStepFinder::removedBy(InnerStep step) {
    if (step == InnerStep::Intersection)
        return byIntersections() & state_->open();
    if (step == InnerStep::DynamicChain)
        return byDynamicChains();
    if (!std::exchange(pairsListed_, true))
        listPairs();
    if (step == InnerStep::Pair)
        return byPairs() & state_->open();
    if (!std::exchange(linksFollowed_, true))
        followLinks();
    return (step == InnerStep::Chain ? byChains() : byMultipleChains()) & state_->open();
}

void InnerStepFinder::listPairs() {
    paired_.forEach([this](int candidate) { partners_[candidate] = {}; });
    paired_ = {};
    pairs_.clear();
    for (std::size_t choice = 0; choice < graph_.choices.size(); ++choice) {
        if (state_->counts[choice] != 2)
            continue;
        std::array<int, 2> pair{};
        (graph_.choices[choice].members & state_->alive).forEach([&](int member) {
            pair = {pair[1], member};
        });
        if (partners_[pair[0]].has(pair[1]))
            continue;
        pairs_.push_back(pair);
        for (const int end : {0, 1}) {
            paired_.add(pair[end]);
            partners_[pair[end]].add(pair[1 - end]);
        }
    }
}

CandidateSet InnerStepFinder::byIntersections() const {
    constexpr int mostShared = 5; // the cells that a line shares with a box
    CandidateSet removed;
    for (std::size_t choice = 0; choice < graph_.choices.size(); ++choice) {
        const int count = state_->counts[choice];
        if (count < 2 || count > mostShared || std::cmp_equal(count, graph_.start.counts[choice]) ||
            graph_.choices[choice].house < 0)
            continue;
        CandidateSet common = state_->alive;
        (graph_.choices[choice].members & state_->alive).forEach([&](int member) {
            common &= graph_.clashes[member];
        });
        removed |= common;
    }
    return removed;
}

/// Two choices of two whose members clash crosswise: one of each clashing pair is then true.
CandidateSet InnerStepFinder::byPairs() const {
    CandidateSet removed;
    for (const std::array<int, 2>& pair : pairs_) {
        const CandidateSet& byFirst = graph_.clashes[pair[0]];
        const CandidateSet& bySecond = graph_.clashes[pair[1]];
        (byFirst & paired_).forEach([&](int near) {
            if (near == pair[1])
                return;
            (partners_[near] & bySecond).forEach([&](int far) {
                if (far != pair[0])
                    removed |= (byFirst & graph_.clashes[near]) | (bySecond & graph_.clashes[far]);
            });
        });
    }
    return removed;
}

void InnerStepFinder::followLinks() {
    links_.clear();
    paired_.forEach([this](int from) {
        ruledOut_[from] = graph_.clashes[from];
        CandidateSet forced;
        (graph_.clashes[from] & paired_).forEach([&](int lost) { forced |= partners_[lost]; });
        forced.forEach([&](int to) {
            if (to != from)
                links_.push_back({from, to});
        });
    });
    for (bool grows = true; grows; std::ranges::reverse(links_)) {
        CandidateSet news;
        for (const auto& [from, to] : links_) {
            news |= ruledOut_[to] - ruledOut_[from];
            ruledOut_[from] |= ruledOut_[to];
        }
        grows = !news.empty();
    }
}

CandidateSet InnerStepFinder::byChains() {
    CandidateSet removed;
    for (const auto& [one, other] : pairs_)
        removed |= ruledOut_[one] & ruledOut_[other];
    return removed;
}

CandidateSet InnerStepFinder::byMultipleChains() {
    const CandidateSet unpaired = state_->open() - paired_;
    unpaired.forEach([this](int candidate) { ruledOut_[candidate] = graph_.clashes[candidate]; });
    for (const std::array<int, 2>& pair : pairs_)
        for (const int end : {0, 1})
            (graph_.clashes[pair[end]] & unpaired).forEach([&](int candidate) {
                ruledOut_[candidate] |= ruledOut_[pair[1 - end]];
            });
    CandidateSet removed;
    for (std::size_t choice = 0; choice < graph_.choices.size(); ++choice) {
        if (state_->counts[choice] < 3)
            continue;
        CandidateSet common = state_->alive;
        (graph_.choices[choice].members & state_->alive).forEach([&](int member) {
            common &= ruledOut_[member];
        });
        removed |= common;
    }
    return removed;
}

CandidateSet InnerStepFinder::byDynamicChains() {
    CandidateSet removed;
    CandidateSet safe; // what a trial places without failing cannot fail by itself
    state_->open().forEach([&](int candidate) {
        if (safe.has(candidate))
            return;
        trial_.assume(*state_, candidate);
        if (trial_.failed())
            removed.add(candidate);
        else
            safe |= trial_.state().placed;
    });
    return removed;
}

} // namespace puzzlebench::sudoku::logic::nested
