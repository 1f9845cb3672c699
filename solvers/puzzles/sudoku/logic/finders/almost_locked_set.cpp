#include "solvers/puzzles/sudoku/logic/finders/almost_locked_set.h"

#include "solvers/puzzles/sudoku/logic/finders/technique_finder.h"

namespace puzzlebench::sudoku::logic {

namespace {

AlmostLocked makeSet(const TechniqueFinder& finder, const CellSet& cells, Digits digits, int house) {
    AlmostLocked set{cells, countOf(digits) - 1, digits, house};
    set.victims.reserve(countOf(digits));
    for (const int digit : eachDigit(digits))
        set.allVictims |= set.victims.emplace_back(finder.seeing(cells & finder.holders(digit), digit));
    return set;
}

} // namespace

std::vector<AlmostLocked> almostLockedSets(const TechniqueFinder& finder, int smallest, int largest,
                                           const std::optional<CellSet>& near) {
    std::vector<AlmostLocked> found;
    for (int count = smallest; count <= largest; ++count)
        for (int house = 0; house < finder.houseCount(); ++house) {
            if (near && !near->meets(finder.cellsOf(house)))
                continue;
            const auto sets = candidatesIn(finder, house);
            const auto keep = [&](Places places, Digits digits) {
                finder.work(count);
                const CellSet cells = finder.cellsAt(house, places);
                if (countOf(digits) <= count || finder.houseAround(cells) != house)
                    return;
                found.push_back(makeSet(finder, cells, digits, house));
            };
            forEachChoice(std::span(sets).first(finder.size()), count, count + 1, keep);
        }
    return found;
}

std::vector<AlmostLocked> withBentSets(const TechniqueFinder& finder, std::vector<AlmostLocked> sets) {
    std::vector<AlmostLocked> bent;
    for (const AlmostLocked& set : sets)
        for (const int cell : set.allVictims - finder.cellsOf(set.house)) {
            const Digits own = finder.candidates(cell);
            bool seesAll = countOf(own) >= 3 && isSingle(own & ~set.digits);
            for (const int digit : eachDigit(own & set.digits))
                seesAll = seesAll && set.victimsOf(digit).has(cell);
            if (seesAll)
                bent.push_back(
                    makeSet(finder, set.cells | CellSet::ofOne(cell), set.digits | own, set.house));
        }
    std::ranges::move(bent, std::back_inserter(sets));
    return sets;
}

Digits joiningDigits(const TechniqueFinder& finder, const AlmostLocked& one, const AlmostLocked& other) {
    if (!one.allVictims.meets(other.cells) || !other.allVictims.meets(one.cells))
        return 0;
    Digits joining = 0;
    for (const int digit : eachDigit(one.digits & other.digits))
        if (one.victimsOf(digit).meets(other.cells) &&
            one.victimsOf(digit).contains(other.cells & finder.holders(digit)))
            joining |= only(digit);
    return joining;
}

} // namespace puzzlebench::sudoku::logic
