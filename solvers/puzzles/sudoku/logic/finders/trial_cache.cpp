#include "solvers/puzzles/sudoku/logic/finders/trial_cache.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {

int TrialCache::Entry::lengthOfRefutation() const {
    if (refutation == 0)
        refutation = trial.lengthOfRefutation();
    return refutation;
}

TrialCache::TrialCache(const TechniqueFinder& finder, Reach reach)
    : finder_(finder),
      tracer_(finder, reach),
      outlastsSteps_(reach != Reach::Patterns && finder.layout().valueConstraints().empty()),
      candidates_(finder.position().candidates()),
      firstStatement_(finder.cellCount() * finder.size()) {
    int statements = 0;
    for (int cell = 0; cell < finder.cellCount(); ++cell)
        for (const int digit : eachDigit(finder.candidates(cell)))
            firstStatement_[cell * finder.size() + digit - 1] = std::exchange(statements, statements + 2);
    entries_.resize(statements);
}

// A trial goes differently only if it met a candidate that is gone, or if it now leaves at most one option in
// the cell or a house of such a candidate.
void TrialCache::catchUp() {
    std::vector<int> gone;
    std::vector<std::vector<int>> choices;
    for (int cell = 0; cell < finder_.cellCount(); ++cell)
        for (const int digit : eachDigit(candidates_[cell] & ~finder_.candidates(cell))) {
            gone.insert(gone.end(), {statementOf({cell, digit}, false), statementOf({cell, digit}, true)});
            choices.emplace_back();
            for (const int other : eachDigit(finder_.candidates(cell)))
                choices.back().push_back(statementOf({cell, other}, false));
            for (const int house : finder_.layout().housesOf(cell)) {
                choices.emplace_back();
                for (const int place : eachBit(finder_.places(house, digit)))
                    choices.back().push_back(statementOf({finder_.cellAt(house, place), digit}, false));
            }
        }
    if (gone.empty())
        return;
    candidates_ = finder_.position().candidates();
    std::erase(choices, std::vector<int>());

    for (std::optional<Entry>& entry : entries_) {
        const auto isMet = [&](int statement) {
            return (entry->statements[statement / 64] >> statement % 64 & 1) != 0;
        };
        const auto isSettled = [&](const std::vector<int>& options) {
            const auto struck = std::ranges::count_if(options, isMet);
            return struck > 0 && struck + 1 >= std::ssize(options);
        };
        if (entry &&
            (!outlastsSteps_ || std::ranges::any_of(gone, isMet) || std::ranges::any_of(choices, isSettled)))
            entry.reset();
    }
}

const TrialCache::Entry& TrialCache::assume(Candidate candidate, bool holds) {
    std::optional<Entry>& entry = entries_[statementOf(candidate, holds)];
    if (entry)
        return *entry;
    Entry made{tracer_.assume(candidate, holds), std::vector<std::uint64_t>((entries_.size() + 63) / 64)};
    for (const Trial::Node& node : made.trial.nodes) {
        const int statement = statementOf(node.candidate, node.holds);
        made.statements[statement / 64] |= std::uint64_t{1} << statement % 64;
    }
    return entry.emplace(std::move(made));
}

} // namespace puzzlebench::sudoku::logic
