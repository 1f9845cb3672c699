#include "solvers/puzzles/sudoku/search/combined_search.h"

namespace puzzlebench::sudoku {
namespace {

constexpr int earlyRestarts = 6;

} // namespace

const sliced::Rules* SearchTables::slicedRules() {
    if (!std::exchange(asked_, true) && sliced::Rules::suit(layout_, propagator_.conditions()))
        slicedRules_.emplace(layout_, propagator_.conditions());
    return slicedRules_ ? &*slicedRules_ : nullptr;
}

CombinedSearch::CombinedSearch(SearchTables& tables, Candidates candidates, RunControl& control)
    : tables_(tables),
      candidates_(std::move(candidates)),
      control_(control),
      plain_(tables.propagator(), candidates_) {}

void CombinedSearch::useThreads(int threads, Spread spread) {
    threads_ = threads;
    spread_ = std::move(spread);
}

bool CombinedSearch::knowsAllFound() const {
    constexpr std::size_t mostKnown = 2000;
    return known_.size() < mostKnown;
}

void CombinedSearch::take(Solution solution) {
    if (known_.contains(solution))
        return;
    if (knowsAllFound()) {
        known_.insert(solution);
        unexcluded_.push_back(solution);
    }
    fresh_.push_back(std::move(solution));
}

std::vector<Solution> CombinedSearch::takeRound(std::size_t wanted) {
    constexpr int fewestConflicts = 1000;
    if (conflictsDue_ >= fewestConflicts && knowsAllFound()) {
        learn();
    } else {
        // The first round is short, and most puzzles need no other.
        const sliced::Rules* rules = rounds_ > 0 ? tables_.slicedRules() : nullptr;
        rules ? guessOnSlices(*rules, wanted) : guessPlainly(wanted);
        ++rounds_;
        conflictsDue_ += fresh_.empty() ? conflictsEarned() : 0;
    }
    return std::exchange(fresh_, {});
}

void CombinedSearch::guessPlainly(std::size_t wanted) {
    const std::int64_t nodes = rounds_ == 0 ? 5 * tables_.layout().shape().cells() : 5000;
    std::int64_t nodesLeft = nodes;
    while (fresh_.size() < wanted)
        if (auto solution = plain_.next(nodesLeft, control_))
            take(std::move(*solution));
        else
            break;
    guesses_ += (nodes - nodesLeft) / 2;
    share_ = plain_.share();
    finished_ = plain_.isFinished();
}

/// The first guesses shape the whole search, and they are made before anything is known. So it begins again a
/// few times, and later too while it makes no headway.
bool CombinedSearch::beginsAgain() const {
    constexpr int firstLateRestart = 16;
    if (!knowsAllFound())
        return false;
    if (rounds_ <= earlyRestarts + 1)
        return share_ < 0.2;
    return rounds_ >= firstLateRestart && std::has_single_bit(static_cast<unsigned>(rounds_)) &&
           share_ < 0.02;
}

void CombinedSearch::guessOnSlices(const sliced::Rules& rules, std::size_t wanted) {
    if (slices_.empty() || beginsAgain()) {
        Candidates settled = candidates_;
        tables_.propagator().settle(settled);
        if (slices_.empty())
            slices_.emplace_back(rules);
        std::ranges::for_each(slices_, &sliced::Search::clear);
        slices_.front().start(settled);
        share_ = 0;
        roundsSinceStart_ = 0;
    }
    while (roundsSinceStart_ > 0 && std::ssize(slices_) < threads_)
        slices_.push_back(slices_.front().withoutPositions());
    sliced::Search::balance(slices_);
    constexpr std::size_t mostAtOnce = 20'000;
    const int turns = rules.size > 9 ? 20 : 60;
    const auto run = [&](int thread) {
        slices_[thread].run(turns, std::min(wanted, mostAtOnce) + known_.size());
    };
    if (slices_.size() > 1)
        spread_(static_cast<int>(slices_.size()), run);
    else
        run(0);
    ++roundsSinceStart_;
    finished_ = true;
    for (sliced::Search& search : slices_) {
        const sliced::Search::Tally tally = search.takeTally();
        for (std::size_t at = 0; at < tally.solutions.size(); at += rules.words)
            take(rules.solutionOf(std::span(tally.solutions).subspan(at, rules.words)));
        guesses_ += tally.guesses;
        share_ += tally.share;
        finished_ &= search.isFinished();
    }
    constexpr std::int64_t workOfTurn = 1000;
    control_.work(turns * workOfTurn);
}

/// A round of guessing takes about as long as 200 conflicts.
int CombinedSearch::conflictsEarned() const {
    if (tables_.layout().shape().size() > 9)
        return 3000;
    if (rounds_ < 2 * earlyRestarts)
        return 0;
    constexpr double hopeless = 3000;
    const double roundsToGo = roundsSinceStart_ / std::max(share_, 1e-12);
    return roundsToGo > hopeless ? 200 : 6;
}

void CombinedSearch::learn() {
    if (!clauses_)
        clauses_.emplace(tables_.layout(), candidates_, control_);
    for (const Solution& solution : std::exchange(unexcluded_, {}))
        clauses_->exclude(solution);
    if (auto solution = clauses_->next(conflictsDue_)) {
        take(std::move(*solution));
        conflictsDue_ -= conflictsDue_ / 8; // it is on a good way, so it goes on
    } else {
        finished_ = clauses_->isExhausted();
        conflictsDue_ = 0;
    }
}

} // namespace puzzlebench::sudoku
