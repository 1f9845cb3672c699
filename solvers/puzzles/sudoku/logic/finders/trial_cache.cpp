#include "solvers/puzzles/sudoku/logic/finders/trial_cache.h"

#include <algorithm>
#include <ranges>

namespace puzzlebench::sudoku::logic {
namespace {

std::uint64_t bitOf(int statement) {
    return std::uint64_t{1} << statement % 64;
}

/// Few statements, by the words that hold any, since the trials' words are seldom in the cache.
class FewStatements {
public:
    void add(int statement) {
        auto word = std::ranges::find(words_, statement / 64, &Word::at);
        if (word == words_.end())
            word = words_.insert(word, {statement / 64});
        word->bits |= bitOf(statement);
    }
    bool meets(const Statements& statements) const {
        return std::ranges::any_of(words_, [&](Word word) { return (statements[word.at] & word.bits) != 0; });
    }
    void removeFrom(Statements& statements) const {
        for (const Word word : words_)
            statements[word.at] &= ~word.bits;
    }

private:
    struct Word {
        int at = 0;
        std::uint64_t bits = 0;
    };

    std::vector<Word> words_;
};

} // namespace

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

// A trial goes differently only if it built on a candidate that is gone, or if the cell or a house of such a
// candidate now forces its last option sooner.
void TrialCache::catchUp() {
    if (candidates_ == finder_.position().candidates())
        return;
    FewStatements goneFalse;
    FewStatements goneTrue;
    std::vector<Choice> choices;
    for (int cell = 0; cell < finder_.cellCount(); ++cell)
        for (const int digit : eachDigit(candidates_[cell] & ~finder_.candidates(cell))) {
            goneFalse.add(statementOf({cell, digit}, false));
            goneTrue.add(statementOf({cell, digit}, true));
            addChoicesAround({cell, digit}, choices);
        }
    candidates_ = finder_.position().candidates();
    std::ranges::sort(choices);
    choices.erase(std::ranges::unique(choices).begin(), choices.end());
    std::erase(choices, Choice());
    // A trial that leaves one option at most has struck the first or the second.
    FewStatements telling;
    for (const Choice& options : choices)
        for (const int option : options | std::views::take(2))
            telling.add(option);

    for (std::optional<Entry>& entry : entries_) {
        if (!entry)
            continue;
        const auto upsets = [&](const Choice& choice) { return forcesSooner(choice, *entry); };
        if (!outlastsSteps_ || goneTrue.meets(entry->statements) ||
            (telling.meets(entry->statements) && std::ranges::any_of(choices, upsets)) ||
            (goneFalse.meets(entry->statements) && !entry->trial.dropLosses(candidates_)))
            entry.reset();
        else
            goneFalse.removeFrom(entry->statements);
    }
}

void TrialCache::addChoicesAround(Candidate lost, std::vector<Choice>& choices) const {
    choices.emplace_back();
    for (const int digit : eachDigit(finder_.candidates(lost.cell)))
        choices.back().push_back(statementOf({lost.cell, digit}, false));
    for (const int house : finder_.layout().housesOf(lost.cell)) {
        choices.emplace_back();
        for (const int place : eachBit(finder_.places(house, lost.digit)))
            choices.back().push_back(statementOf({finder_.cellAt(house, place), lost.digit}, false));
    }
}

bool TrialCache::forcesSooner(const Choice& choice, const Entry& entry) const {
    const auto isMet = [&](int statement) {
        return (entry.statements[statement / 64] & bitOf(statement)) != 0;
    };
    int survivor = -1;
    for (const int option : choice)
        if (!isMet(option) && (std::exchange(survivor, option) >= 0 || choice.size() == 1))
            return false;
    if (survivor < 0 || !isMet(survivor + 1))
        return true;
    // It changes nothing if the survivor was true before the last of the others fell.
    for (const Trial::Node& node : entry.trial.nodes | std::views::reverse) {
        const int statement = statementOf(node.candidate, node.holds);
        if (statement == survivor + 1 || std::ranges::count(choice, statement) > 0)
            return statement == survivor + 1;
    }
    return true;
}

const TrialCache::Entry& TrialCache::assume(Candidate candidate, bool holds) {
    std::optional<Entry>& entry = entries_[statementOf(candidate, holds)];
    if (entry)
        return *entry;
    Entry made{tracer_.assume(candidate, holds), Statements((entries_.size() + 63) / 64)};
    for (const Trial::Node& node : made.trial.nodes) {
        const int statement = statementOf(node.candidate, node.holds);
        made.statements[statement / 64] |= bitOf(statement);
    }
    return entry.emplace(std::move(made));
}

} // namespace puzzlebench::sudoku::logic
