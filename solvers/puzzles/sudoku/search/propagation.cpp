#include "solvers/puzzles/sudoku/search/propagation.h"

#include "solvers/puzzles/sudoku/search/merged_conditions.h"
#include "solvers/puzzles/sudoku/search/sum_narrowing.h"

#include <algorithm>
#include <numeric>

namespace puzzlebench::sudoku {

struct Propagator::Tables {
    explicit Tables(const Layout& rules);

    const Cells& cellsOf(int watcher) const;

    const Layout& layout;
    Conditions conditions;
    /// For each cell, the pairs that lead from it.
    std::vector<std::vector<PairCondition>> pairsFrom;
    std::vector<PointingSet> sets;
    std::vector<GroupedSum> sums;
    /// Where each sort of watcher begins, and the last ends.
    int firstSet;
    int firstSum;
    int firstAutomaton;
    int watchers;
    /// For each cell, so many words with a bit for each of its watchers.
    std::size_t words;
    std::vector<std::uint64_t> watchersOf;
};

Propagator::Tables::Tables(const Layout& rules)
    : layout(rules),
      conditions(conditionsForSearch(layout)),
      pairsFrom(layout.shape().cells()),
      firstSet(static_cast<int>(layout.houses().size())),
      firstSum(firstSet + static_cast<int>(conditions.sets.size())),
      firstAutomaton(firstSum + static_cast<int>(conditions.sums.size())),
      watchers(firstAutomaton + static_cast<int>(conditions.automata.size())),
      words((watchers + 63) / 64),
      watchersOf(words * layout.shape().cells()) {
    for (const PairCondition& pair : conditions.pairs) {
        pairsFrom[pair.first].push_back(pair);
        pairsFrom[pair.second].push_back(pair.reversed());
    }
    for (const SetCondition& set : conditions.sets)
        sets.emplace_back(layout, set);
    for (const SumCondition& sum : conditions.sums)
        sums.emplace_back(layout, sum);
    for (int watcher = 0; watcher < watchers; ++watcher)
        for (const int cell : cellsOf(watcher))
            watchersOf[cell * words + watcher / 64] |= std::uint64_t{1} << watcher % 64;
}

const Cells& Propagator::Tables::cellsOf(int watcher) const {
    if (watcher < firstSet)
        return layout.houses()[watcher].cells;
    if (watcher < firstSum)
        return conditions.sets[watcher - firstSet].cells;
    return watcher < firstAutomaton ? conditions.sums[watcher - firstSum].cells
                                    : conditions.automata[watcher - firstAutomaton].cells;
}

Propagator::Propagator(const Layout& layout)
    : tables_(std::make_shared<const Tables>(layout)),
      waiting_(tables_->words),
      failures_(layout.shape().cells()) {
    // Until guesses have failed, the cells with the most rules go first.
    for (int cell = 0; cell < std::ssize(failures_); ++cell)
        failures_[cell] = std::ssize(layout.housesOf(cell)) + std::ssize(layout.valueConstraintsAt(cell));
}

const Conditions& Propagator::conditions() const {
    return tables_->conditions;
}

bool Propagator::settle(std::span<Digits> candidates) {
    for (const auto& [cell, digits] : tables_->conditions.digits)
        candidates[cell] &= digits;
    changed_.resize(candidates.size());
    std::iota(changed_.begin(), changed_.end(), 0);
    return std::ranges::count(candidates, 0) == 0 && run(candidates);
}

bool Propagator::settleWith(std::span<Digits> candidates, int cell, Digits kept) {
    candidates[cell] &= kept;
    changed_.assign(1, cell);
    return candidates[cell] != 0 && run(candidates);
}

bool Propagator::run(std::span<Digits> candidates) {
    Narrower narrower(candidates, &changed_);
    std::ranges::fill(waiting_, 0);
    while (true) {
        while (!changed_.empty()) {
            const int cell = changed_.back();
            changed_.pop_back();
            if (!followCell(cell, narrower))
                return false;
        }
        const auto word = std::ranges::find_if(waiting_, std::identity());
        if (word == waiting_.end())
            return true;
        const int watcher = static_cast<int>(word - waiting_.begin()) * 64 + std::countr_zero(*word);
        *word &= *word - 1;
        if (!runWatcher(watcher, narrower)) {
            blame(tables_->cellsOf(watcher));
            return false;
        }
    }
}

bool Propagator::followCell(int cell, Narrower& candidates) {
    const Tables& tables = *tables_;
    const Digits digits = candidates[cell];
    const auto keeps = [&](int other, Digits kept) {
        if (candidates.keep(other, kept))
            return true;
        ++failures_[cell];
        ++failures_[other];
        return false;
    };
    if (isSettled(digits))
        for (const int peer : tables.layout.peers(cell))
            if ((candidates[peer] & digits) && !keeps(peer, ~digits))
                return false;
    for (const PairCondition& pair : tables.pairsFrom[cell])
        if (!keeps(pair.second, pair.partnersOf(digits)))
            return false;
    for (std::size_t word = 0; word < tables.words; ++word)
        waiting_[word] |= tables.watchersOf[cell * tables.words + word];
    return true;
}

bool Propagator::runWatcher(int watcher, Narrower& candidates) const {
    const Tables& tables = *tables_;
    if (watcher < tables.firstSet)
        return settleHouse(tables.layout.houses()[watcher].cells, candidates);
    if (watcher < tables.firstSum)
        return tables.sets[watcher - tables.firstSet].narrow(candidates);
    if (watcher < tables.firstAutomaton)
        return tables.sums[watcher - tables.firstSum].narrow(candidates);
    return tables.conditions.automata[watcher - tables.firstAutomaton].narrow(candidates);
}

bool Propagator::settleHouse(const Cells& cells, Narrower& candidates) const {
    Digits placed = 0;
    Digits once = 0;
    Digits twice = 0;
    for (const int cell : cells) {
        const Digits digits = candidates[cell];
        placed |= isSettled(digits) ? digits : 0;
        twice |= once & digits;
        once |= digits;
    }
    const Digits hidden = once & ~twice & ~placed;
    if (once != tables_->layout.shape().allDigits())
        return false;
    return hidden == 0 || std::ranges::all_of(cells, [&](int cell) {
               const Digits own = candidates[cell] & hidden;
               return own == 0 || (isSettled(own) && candidates.keep(cell, own));
           });
}

void Propagator::blame(const Cells& cells) {
    for (const int cell : cells)
        ++failures_[cell];
    // Recent failures count for more.
    constexpr int memory = 16'384;
    if (++blamed_ % memory == 0)
        for (std::int64_t& failures : failures_)
            failures -= failures / 2;
}

int Propagator::chooseCell(std::span<const Digits> candidates) const {
    int best = noSlot;
    std::int64_t bestFailures = 0;
    int bestOptions = 1;
    for (int cell = 0; cell < std::ssize(candidates); ++cell) {
        if (isSettled(candidates[cell]))
            continue;
        if (const int options = countOf(candidates[cell]) - 1;
            failures_[cell] * bestOptions > bestFailures * options) {
            best = cell;
            bestFailures = failures_[cell];
            bestOptions = options;
        }
    }
    return best;
}

} // namespace puzzlebench::sudoku
