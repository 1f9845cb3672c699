// An almost locked set is some cells of a house with one candidate more than cells: without any one of its
// digits, it holds all the others. A digit joins two sets where all its places in one see all those in the
// other.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

/// With a single cell as the other set, a wing of three to six cells.
constexpr std::array<Rating, 4> wingRatings{55, 55, 63, 66};
constexpr int largestInWing = 5;

struct AlmostLocked {
    CellSet cells;
    int count = 0;
    Digits digits = 0;
    int house = 0;
    /// For each of the digits, rising, the cells that lose it where the set holds it.
    std::vector<CellSet> victims;
    CellSet allVictims;

    const CellSet& victimsOf(int digit) const { return victims[countOf(digits & (only(digit) - 1))]; }
};

/// The smaller first.
std::vector<AlmostLocked> almostLockedSets(const TechniqueFinder& finder, int largest) {
    std::vector<AlmostLocked> found;
    for (int count = 1; count <= largest; ++count)
        for (int house = 0; house < finder.houseCount(); ++house) {
            const auto sets = candidatesIn(finder, house);
            const auto keep = [&](Places places, Digits digits) {
                finder.work(count);
                const CellSet cells = finder.cellsAt(house, places);
                if (countOf(digits) <= count || finder.houseAround(cells) != house)
                    return;
                AlmostLocked& set = found.emplace_back(AlmostLocked{cells, count, digits, house});
                set.victims.reserve(count + 1);
                for (const int digit : eachDigit(digits))
                    set.allVictims |=
                        set.victims.emplace_back(finder.seeing(cells & finder.holders(digit), digit));
            };
            forEachChoice(std::span(sets).first(finder.size()), count, count + 1, keep);
        }
    return found;
}

void showSets(const TechniqueFinder& finder, const AlmostLocked& one, const AlmostLocked& other,
              Deduction& step) {
    step.cells = (one.cells | other.cells).list();
    finder.mark(step, one.cells | other.cells, step.digits, Mark::Role::Special);
    finder.mark(step, one.cells, one.digits);
    finder.mark(step, other.cells, other.digits, Mark::Role::Second);
    for (const AlmostLocked* set : {&one, &other})
        if (set->count > 1)
            step.houses.push_back(set->house);
    for (const int digit : eachDigit(step.digits))
        step.links.push_back({{(one.cells & finder.holders(digit)).first(), digit},
                              {(other.cells & finder.holders(digit)).first(), digit},
                              false});
    step.sets = {one.cells.list(), other.cells.list()};
}

void tryAlsPair(TechniqueFinder& finder, const AlmostLocked& one, const AlmostLocked& other, Rating rating) {
    const Digits common = one.digits & other.digits;
    const int length = one.count + other.count;
    if (common == 0 || isSingle(common) || !finder.wants(rating, length) || one.cells.meets(other.cells) ||
        !one.allVictims.meets(other.cells) || !other.allVictims.meets(one.cells))
        return;
    Digits joining = 0;
    for (const int digit : eachDigit(common))
        if (one.victimsOf(digit).meets(other.cells) &&
            one.victimsOf(digit).contains(other.cells & finder.holders(digit)))
            joining |= only(digit);
    if (joining == 0 || countOf(joining) > 2)
        return;
    Deduction step{.rating = rating, .digits = joining};
    // Joined twice, each set has one of the two digits, and all of its others.
    const bool twice = isPair(joining);
    for (const int digit : eachDigit(twice ? joining : common & ~joining))
        finder.eliminate(step, one.victimsOf(digit) & other.victimsOf(digit), only(digit));
    for (const int digit : eachDigit(twice ? (one.digits | other.digits) & ~joining : 0)) {
        CellSet victims;
        for (const AlmostLocked* set : {&one, &other})
            if (set->digits & only(digit))
                victims |= set->victimsOf(digit);
        finder.eliminate(step, victims, only(digit));
    }
    if (step.eliminations.empty())
        return;
    showSets(finder, one, other, step);
    finder.report(std::move(step), length);
}

} // namespace

void findAlsWings(TechniqueFinder& finder) {
    int largest = largestInWing;
    while (largest > 2 && !finder.wants(wingRatings[largest - 2]))
        --largest;
    const std::vector<AlmostLocked> sets = almostLockedSets(finder, largest);
    const auto larger = std::ranges::find_if(sets, [](const AlmostLocked& set) { return set.count > 1; });
    for (const AlmostLocked& other : std::span(larger, sets.end())) {
        finder.work(larger - sets.begin());
        for (const AlmostLocked& one : std::span(sets.begin(), larger))
            tryAlsPair(finder, one, other, wingRatings[other.count - 2]);
    }
}

void findAlsPairs(TechniqueFinder& finder) {
    // Large grids have too many large sets to pair them all.
    const std::vector<AlmostLocked> sets =
        almostLockedSets(finder, finder.size() <= 9 ? finder.size() - 1 : 4);
    for (std::size_t second = 0; second < sets.size(); ++second) {
        finder.work(static_cast<std::int64_t>(second));
        for (const AlmostLocked& one : std::span(sets).first(second))
            if (one.count > 1 || sets[second].count > largestInWing)
                tryAlsPair(finder, one, sets[second], infoOf(Technique::AlsXZ).most);
    }
}

} // namespace puzzlebench::sudoku::logic
