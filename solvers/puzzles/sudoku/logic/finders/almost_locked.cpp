// Two almost locked sets that a digit joins. Where one of them is a single cell, the pattern is a wing.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

constexpr int largestInWing = 6;

/// Sudoku Explainer finds a wing the hardest to see where the fullest of its cells has three candidates.
Rating ratingOfWing(const TechniqueFinder& finder, const AlmostLocked& set) {
    int fullest = 0;
    for (const int cell : set.cells)
        fullest = std::max(fullest, countOf(finder.candidates(cell)));
    const TechniqueInfo& info = infoOf(finder.technique());
    return set.count == 2 ? info.least : std::max(info.least, info.most - std::abs(fullest - 3));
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
    if (common == 0 || isSingle(common) || !finder.wants(rating, length) || one.cells.meets(other.cells))
        return;
    const Digits joining = joiningDigits(finder, one, other);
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

void findAlsWings(TechniqueFinder& finder, int count) {
    const std::vector<AlmostLocked> pairs = almostLockedSets(finder, 1, 1);
    // A new wing has a changed cell in its set, or else its pair has changed and sees the set.
    const CellSet changed = finder.changedCells();
    CellSet near = changed;
    for (const AlmostLocked& pair : pairs)
        if (changed.meets(pair.cells))
            near |= pair.allVictims;
    for (const AlmostLocked& set : almostLockedSets(finder, count, count, near)) {
        finder.work(std::ssize(pairs));
        const Rating rating = ratingOfWing(finder, set);
        for (const AlmostLocked& pair : pairs)
            tryAlsPair(finder, pair, set, rating);
    }
}

void findAlsPairs(TechniqueFinder& finder) {
    const std::vector<AlmostLocked> sets = almostLockedSets(finder, 1, largestSetFor(finder.size()));
    for (std::size_t second = 0; second < sets.size(); ++second) {
        finder.work(static_cast<std::int64_t>(second));
        for (const AlmostLocked& one : std::span(sets).first(second))
            if (one.count > 1 || sets[second].count > largestInWing)
                tryAlsPair(finder, one, sets[second], infoOf(Technique::AlsXZ).most);
    }
}

} // namespace puzzlebench::sudoku::logic
