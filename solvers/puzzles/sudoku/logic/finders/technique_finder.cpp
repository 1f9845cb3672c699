#include "solvers/puzzles/sudoku/logic/finders/finders.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

struct Rung {
    Technique technique;
    void (*find)(Hunt&);
    /// Given for the harder forms of a technique that has two rungs.
    Rating least = infoOf(technique).least;
};

template <void (*Find)(Hunt&, int), int Count>
void ofSize(Hunt& hunt) {
    Find(hunt, Count);
}

/// By the least rating, so a finder runs only while it might still find the easiest step.
const std::vector<Rung>& ladder() {
    using enum Technique;
    static const std::vector<Rung> rungs = [] {
        std::vector<Rung> all{{LastDigit, findLastDigits},
                              {LastInCage, findLastInCages},
                              {HiddenSingle, findHiddenSingles},
                              {DirectPointing, findDirectIntersections},
                              {DirectClaiming, findDirectIntersections},
                              {DirectHiddenPair, ofSize<findDirectHiddenSubsets, 2>},
                              {NakedSingle, findNakedSingles},
                              {CageCombinations, findCageCombinations},
                              {DirectHiddenTriple, ofSize<findDirectHiddenSubsets, 3>},
                              {Pointing, findIntersections},
                              {CagePointing, findCagePointing},
                              {Claiming, findIntersections},
                              {CommonPeer, findIntersections},
                              {RuleOf45, findInniesAndOuties},
                              {NakedPair, ofSize<findNakedSubsets, 2>},
                              {XWing, ofSize<findFish, 2>},
                              {HiddenPair, ofSize<findHiddenSubsets, 2>},
                              {NakedTriple, ofSize<findNakedSubsets, 3>},
                              {Swordfish, ofSize<findFish, 3>},
                              {HiddenTriple, ofSize<findHiddenSubsets, 3>},
                              {Skyscraper, findTurbots},
                              {TwoStringKite, findTurbots},
                              {TurbotFish, findTurbots},
                              {XYWing, findBentWings},
                              {EmptyRectangle, findTurbots},
                              {FinnedXWing, ofSize<findFinnedFish, 2>},
                              {SashimiXWing, ofSize<findSashimiFish, 2>},
                              {XYZWing, findBentWings},
                              {UniqueRectangle1, findUniqueRectangles},
                              {UniqueRectangle2, findUniqueRectangles},
                              {UniqueRectangle3, findUniqueRectangles},
                              {UniqueRectangle4, findUniqueRectangles},
                              {UniqueRectangle5, findUniqueRectangles},
                              {UniqueRectangle6, findUniqueRectangles},
                              {NakedQuad, ofSize<findNakedSubsets, 4>},
                              {Jellyfish, ofSize<findFish, 4>},
                              {HiddenQuad, ofSize<findHiddenSubsets, 4>},
                              {SimpleColouring, findColourings},
                              {XChain, findXChains},
                              {AlsXZ, findAlsWings},
                              {BugPlusOne, findBugPlusOne},
                              {FinnedSwordfish, ofSize<findFinnedFish, 3>},
                              {SashimiSwordfish, ofSize<findSashimiFish, 3>},
                              {FinnedJellyfish, ofSize<findFinnedFish, 4>},
                              {SashimiJellyfish, ofSize<findSashimiFish, 4>},
                              {WWing, findWWings},
                              {XYChain, findXYChains},
                              {AlternatingChain, findAlternatingChains},
                              {AlsXZ, findAlsPairs, infoOf(AlsXZ).most},
                              {Nishio, findNishio},
                              {AlternatingChain, findGroupedChains, groupedChainRating},
                              {CellForcingChain, findCellForcingChains},
                              {RegionForcingChain, findRegionForcingChains},
                              {DynamicForcingChain, findDynamicChains},
                              {DynamicForcingChain, findDynamicChainsWithPatterns, patternChainRating}};
        std::ranges::stable_sort(all, {}, &Rung::least);
        return all;
    }();
    return rungs;
}

} // namespace

void Hunt::restart() {
    refresh();
    links_.reset();
}

std::optional<Deduction> Hunt::easiest(Rating ceiling) {
    keepsAll_ = false;
    bound_ = {ceiling + 1, 0};
    found_.clear();
    for (const Rung& rung : ladder()) {
        if (!wants(rung.least))
            break;
        work(cellCount());
        technique_ = rung.technique;
        rung.find(*this);
    }
    return found_.empty() ? std::nullopt : std::optional(std::move(found_.front()));
}

std::vector<Deduction> Hunt::all(Technique technique) {
    keepsAll_ = true;
    bound_ = {searchRating, 0};
    technique_ = technique;
    found_.clear();
    for (const Rung& rung : ladder())
        if (rung.technique == technique)
            rung.find(*this);
    return std::move(found_);
}

void Hunt::report(Deduction deduction, int length) {
    deduction.technique = technique_;
    deduction.rating = std::max(deduction.rating, infoOf(technique_).least);
    if (!wants(deduction.rating, length) || (deduction.placements.empty() && deduction.eliminations.empty()))
        return;
    std::ranges::sort(deduction.eliminations);
    if (!keepsAll_) {
        bound_ = {deduction.rating, length};
        found_.clear();
    }
    found_.push_back(std::move(deduction));
}

Rating Hunt::ratingByLength(Rating base, int length) const {
    for (int passed = 4; length > passed; passed += std::bit_floor(static_cast<unsigned>(passed)) / 2)
        ++base;
    return std::min(base, infoOf(technique_).most);
}

const LinkGraph& Hunt::links() {
    if (!links_) {
        links_.emplace(*this);
        work(8 * links_->size());
    }
    return *links_;
}

void Hunt::mark(Deduction& deduction, const CellSet& cells, Digits digits, Mark::Role role) const {
    for (const int cell : cells)
        for (const int digit : eachDigit(candidates(cell) & digits))
            addMark(deduction, {cell, digit}, role);
}

void Hunt::eliminate(Deduction& deduction, const CellSet& cells, Digits digits) const {
    for (const int cell : cells)
        for (const int digit : eachDigit(candidates(cell) & digits))
            deduction.eliminations.push_back({cell, digit});
}

void addMark(Deduction& deduction, Candidate candidate, Mark::Role role) {
    if (std::ranges::find(deduction.marks, candidate, &Mark::candidate) == deduction.marks.end())
        deduction.marks.push_back({candidate, role});
}

} // namespace puzzlebench::sudoku::logic
