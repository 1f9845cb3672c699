// As many cells as digits: naked where the cells have no other digit, hidden where the digits have no other
// cell.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

namespace puzzlebench::sudoku::logic {
namespace {

Deduction showingSubset(const TechniqueFinder& finder, int house, const CellSet& cells, Digits digits) {
    Deduction step{.houses = {house}, .cells = cells.list(), .digits = digits};
    finder.mark(step, cells, digits);
    return step;
}

void reportNaked(TechniqueFinder& finder, int house, const CellSet& cells, Digits digits) {
    Deduction step;
    bool reachesOutside = false;
    for (const int digit : eachDigit(digits)) {
        const CellSet victims = finder.seeing(cells, digit);
        reachesOutside |= !finder.cellsOf(house).contains(victims);
        finder.eliminate(step, victims, only(digit));
    }
    if (step.eliminations.empty())
        return;
    Deduction shown = showingSubset(finder, house, cells, digits);
    shown.eliminations = std::move(step.eliminations);
    if (const int other = finder.houseAround(cells, house); reachesOutside && other >= 0)
        shown.covers = {other};
    finder.report(std::move(shown));
}

/// Calls `visit(house, places, digits)`.
template <class Visit>
void forEachHiddenSubset(TechniqueFinder& finder, int count, const Visit& visit) {
    for (int house = 0; house < finder.houseCount() && finder.wantsMore(); ++house)
        forEachChoice(finder.placesIn(house), count, count, [&](Digits digits, Places places) {
            if (countOf(places) == count && finder.wantsMore())
                visit(house, places, digits);
        });
}

} // namespace

void findNakedSubsets(TechniqueFinder& finder, int count) {
    for (int house = 0; house < finder.houseCount() && finder.wantsMore(); ++house) {
        const auto sets = candidatesIn(finder, house);
        forEachChoice(std::span(sets).first(finder.size()), count, count, [&](Places places, Digits digits) {
            if (countOf(digits) == count && finder.wantsMore())
                reportNaked(finder, house, finder.cellsAt(house, places), digits);
        });
    }
}

void findHiddenSubsets(TechniqueFinder& finder, int count) {
    forEachHiddenSubset(finder, count, [&](int house, Places places, Digits digits) {
        Digits present = 0;
        for (const int place : eachBit(places))
            present |= finder.candidates(finder.cellAt(house, place));
        if (present == digits)
            return;
        const CellSet cells = finder.cellsAt(house, places);
        Deduction step = showingSubset(finder, house, cells, digits);
        finder.eliminate(step, cells, ~digits);
        finder.report(std::move(step));
    });
}

void findDirectHiddenSubsets(TechniqueFinder& finder, int count) {
    forEachHiddenSubset(finder, count, [&](int house, Places places, Digits digits) {
        for (int digit = 1; digit <= finder.size(); ++digit) {
            const Places ofDigit = finder.places(house, digit);
            if (!(ofDigit & places) || !isSingle(ofDigit & ~places))
                continue;
            const CellSet cells = finder.cellsAt(house, places);
            Deduction step = showingSubset(finder, house, cells, digits);
            finder.mark(step, cells, only(digit), Mark::Role::Second);
            step.placements = {{finder.cellAt(house, std::countr_zero(ofDigit & ~places)), digit}};
            finder.report(std::move(step));
        }
    });
}

} // namespace puzzlebench::sudoku::logic
