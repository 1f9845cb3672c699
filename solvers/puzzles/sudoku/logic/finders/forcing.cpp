// Forcing chains: an assumption that fails is false, and what follows from every case of a choice is true.
// Each is cut down to the inferences that it needs, and the one with the fewest is the easiest.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"
#include "solvers/puzzles/sudoku/logic/finders/trial_cache.h"
#include "solvers/puzzles/sudoku/logic/proof.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

constexpr int mostCases = 9;

using Cases = std::vector<const TrialCache::Entry*>;

void addProof(Deduction& step, const Trial& trial, const std::vector<int>& proof) {
    Inference& assumption = step.cases.emplace_back();
    for (const int at : proof) {
        const Trial::Node& node = trial.nodes[at];
        (at == 0 ? assumption : assumption.consequences.emplace_back()) = {
            {node.candidate.cell}, node.candidate.digit, node.holds, node.reason, node.source};
    }
}

class ForcingChainFinder {
public:
    ForcingChainFinder(TechniqueFinder& finder, Reach reach, Rating base)
        : finder_(finder),
          trials_(finder.trials(reach)),
          reach_(reach),
          base_(base),
          tallies_(trials_.statementCount()) {}

    void tryEachCandidate() {
        for (int cell = 0; cell < finder_.cellCount(); ++cell)
            for (const int digit : eachDigit(finder_.candidates(cell))) {
                refute({cell, digit}, true);
                refute({cell, digit}, false);
            }
    }

    void tryEachEitherWay() {
        for (int cell = 0; cell < finder_.cellCount(); ++cell)
            for (const int digit : eachDigit(isPair(finder_.candidates(cell)) ? 0 : finder_.candidates(cell)))
                compare({&trials_.assume({cell, digit}, true), &trials_.assume({cell, digit}, false)}, -1);
    }

    void tryEachCell() {
        for (int cell = 0; cell < finder_.cellCount(); ++cell) {
            if (!isWorthCases(finder_.candidates(cell)))
                continue;
            Cases cases;
            for (const int digit : eachDigit(finder_.candidates(cell)))
                cases.push_back(&trials_.assume({cell, digit}, true));
            compare(cases, -1);
        }
    }

    void tryEachHouse() {
        for (int house = 0; house < finder_.houseCount(); ++house)
            for (int digit = 1; digit <= finder_.size(); ++digit) {
                if (!isWorthCases(finder_.places(house, digit)) || isOverlooked(house, digit))
                    continue;
                Cases cases;
                for (const int place : eachBit(finder_.places(house, digit)))
                    cases.push_back(&trials_.assume({finder_.cellAt(house, place), digit}, true));
                compare(cases, house);
            }
    }

private:
    /// Where a statement is reached in each case, for as many cases as have agreed so far.
    struct Tally {
        int cases = 0;
        std::array<int, mostCases> nodes{};
    };

    /// A static chain from two cases is an alternating one.
    bool isWorthCases(std::uint32_t options) const {
        return countOf(options) >= (reach_ == Reach::Static ? 3 : 2) && countOf(options) <= mostCases;
    }

    /// Sudoku Explainer starts static chains from a house only where its first place has three candidates or
    /// more.
    bool isOverlooked(int house, int digit) const {
        const int first = finder_.cellAt(house, std::countr_zero(finder_.places(house, digit)));
        return reach_ == Reach::Static && finder_.onScale() && isPair(finder_.candidates(first));
    }

    Rating ratingOf(int length) const { return finder_.ratingByLength(base_, length - 2); }
    bool wants(int length) const { return finder_.wants(ratingOf(length), length); }

    static Deduction concluding(Candidate candidate, bool holds) {
        Deduction step;
        (holds ? step.placements : step.eliminations).push_back(candidate);
        return step;
    }

    void refute(Candidate candidate, bool holds) {
        const TrialCache::Entry& entry = trials_.assume(candidate, holds);
        const Trial& trial = entry.trial;
        if (!trial.failed || !wants(trial.nodes.back().depth))
            return;
        const int length = entry.lengthOfRefutation();
        if (!wants(length))
            return;
        Deduction step = concluding(candidate, !holds);
        step.rating = ratingOf(length);
        step.cells = {candidate.cell};
        step.digits = only(candidate.digit);
        addProof(step, trial, trial.proofOf(static_cast<int>(trial.nodes.size()) - 1));
        drawCases(finder_.layout(), step);
        finder_.report(std::move(step), length);
    }

    Tally& tallyOf(const Trial::Node& node) {
        return tallies_[trials_.statementOf(node.candidate, node.holds)];
    }

    static bool shareAStatement(const Cases& cases) {
        std::uint64_t shared = 0;
        for (std::size_t word = 0; word < cases.front()->statements.size(); ++word) {
            std::uint64_t inAll = ~std::uint64_t{0};
            for (const TrialCache::Entry* entry : cases)
                inAll &= entry->statements[word];
            shared |= inAll;
        }
        return shared != 0;
    }

    void compare(const Cases& cases, int house) {
        if (!shareAStatement(cases))
            return;
        for (int number = 0; number < std::ssize(cases); ++number) {
            const Trial& trial = cases[number]->trial;
            finder_.work(std::ssize(trial.nodes) / 4);
            for (int at = 1; at < std::ssize(trial.nodes) - (trial.failed ? 1 : 0); ++at)
                if (Tally& tally = tallyOf(trial.nodes[at]); tally.cases == number)
                    tally.nodes[tally.cases++] = at;
        }
        for (const Trial::Node& node : cases.front()->trial.nodes) {
            Tally& tally = tallyOf(node);
            if (tally.cases == std::ssize(cases))
                reportAgreement(cases, tally, house);
            tally.cases = 0;
        }
    }

    void reportAgreement(const Cases& cases, const Tally& tally, int house) {
        int length = 0;
        for (int number = 0; number < tally.cases; ++number)
            length += cases[number]->trial.nodes[tally.nodes[number]].depth;
        std::vector<std::vector<int>> proofs;
        for (int number = 0; number < tally.cases; ++number) {
            if (!wants(length))
                return;
            finder_.work(tally.nodes[number] / 4);
            proofs.push_back(cases[number]->trial.proofOf(tally.nodes[number]));
            length += static_cast<int>(proofs.back().size()) -
                      cases[number]->trial.nodes[tally.nodes[number]].depth;
        }
        if (!wants(length))
            return;
        const Trial::Node& agreed = cases.front()->trial.nodes[tally.nodes.front()];
        Deduction step = concluding(agreed.candidate, agreed.holds);
        step.rating = ratingOf(length);
        if (house >= 0)
            step.houses = {house};
        for (const TrialCache::Entry* entry : cases) {
            const Candidate assumed = entry->trial.nodes.front().candidate;
            step.digits |= only(assumed.digit);
            if (step.cells.empty() || house >= 0)
                step.cells.push_back(assumed.cell);
        }
        for (int number = 0; number < tally.cases; ++number)
            addProof(step, cases[number]->trial, proofs[number]);
        drawCases(finder_.layout(), step);
        finder_.report(std::move(step), length);
    }

    TechniqueFinder& finder_;
    TrialCache& trials_;
    Reach reach_;
    Rating base_;
    std::vector<Tally> tallies_;
};

void forceEveryWay(TechniqueFinder& finder, Reach reach, Rating base) {
    ForcingChainFinder chains(finder, reach, base);
    chains.tryEachCandidate();
    chains.tryEachCell();
    chains.tryEachHouse();
    chains.tryEachEitherWay();
}

} // namespace

void findNishio(TechniqueFinder& finder) {
    ForcingChainFinder(finder, Reach::OneDigit, infoOf(Technique::Nishio).least).tryEachCandidate();
}

void findCellForcingChains(TechniqueFinder& finder) {
    ForcingChainFinder(finder, Reach::Static, infoOf(Technique::CellForcingChain).least).tryEachCell();
}

void findRegionForcingChains(TechniqueFinder& finder) {
    ForcingChainFinder(finder, Reach::Static, infoOf(Technique::RegionForcingChain).least).tryEachHouse();
}

void findDynamicChains(TechniqueFinder& finder) {
    forceEveryWay(finder, Reach::Dynamic, infoOf(Technique::DynamicForcingChain).least);
}

void findDynamicChainsWithPatterns(TechniqueFinder& finder) {
    if (!finder.hasEasiest())
        forceEveryWay(finder, Reach::Patterns, patternChainRating);
}

} // namespace puzzlebench::sudoku::logic
