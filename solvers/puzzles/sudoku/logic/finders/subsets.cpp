// As many cells as digits: naked where the cells have no other digit, hidden where the digits have no other
// cell.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

namespace puzzlebench::sudoku::logic {
namespace {

Deduction showingSubset(const Hunt& hunt, int house, const CellSet& cells, Digits digits) {
    Deduction step{.houses = {house}, .cells = cells.list(), .digits = digits};
    hunt.mark(step, cells, digits);
    return step;
}

void reportNaked(Hunt& hunt, int house, const CellSet& cells, Digits digits) {
    Deduction step;
    bool reachesOutside = false;
    for (const int digit : eachDigit(digits)) {
        const CellSet victims = hunt.seeing(cells, digit);
        reachesOutside |= !hunt.cellsOf(house).contains(victims);
        hunt.eliminate(step, victims, only(digit));
    }
    if (step.eliminations.empty())
        return;
    Deduction shown = showingSubset(hunt, house, cells, digits);
    shown.eliminations = std::move(step.eliminations);
    if (const int other = hunt.houseAround(cells, house); reachesOutside && other >= 0)
        shown.covers = {other};
    hunt.report(std::move(shown));
}

/// Calls `visit(house, places, digits)`.
template <class Visit>
void forEachHiddenSubset(Hunt& hunt, int count, const Visit& visit) {
    for (int house = 0; house < hunt.houseCount() && hunt.wantsMore(); ++house)
        forEachChoice(hunt.placesIn(house), count, count, [&](Digits digits, Places places) {
            if (countOf(places) == count && hunt.wantsMore())
                visit(house, places, digits);
        });
}

} // namespace

void findNakedSubsets(Hunt& hunt, int count) {
    for (int house = 0; house < hunt.houseCount() && hunt.wantsMore(); ++house) {
        const auto sets = candidatesIn(hunt, house);
        forEachChoice(std::span(sets).first(hunt.size()), count, count, [&](Places places, Digits digits) {
            if (countOf(digits) == count && hunt.wantsMore())
                reportNaked(hunt, house, hunt.cellsAt(house, places), digits);
        });
    }
}

void findHiddenSubsets(Hunt& hunt, int count) {
    forEachHiddenSubset(hunt, count, [&](int house, Places places, Digits digits) {
        Digits present = 0;
        for (const int place : eachBit(places))
            present |= hunt.candidates(hunt.cellAt(house, place));
        if (present == digits)
            return;
        const CellSet cells = hunt.cellsAt(house, places);
        Deduction step = showingSubset(hunt, house, cells, digits);
        hunt.eliminate(step, cells, ~digits);
        hunt.report(std::move(step));
    });
}

void findDirectHiddenSubsets(Hunt& hunt, int count) {
    forEachHiddenSubset(hunt, count, [&](int house, Places places, Digits digits) {
        for (int digit = 1; digit <= hunt.size(); ++digit) {
            const Places ofDigit = hunt.places(house, digit);
            if (!(ofDigit & places) || !isSingle(ofDigit & ~places))
                continue;
            const CellSet cells = hunt.cellsAt(house, places);
            Deduction step = showingSubset(hunt, house, cells, digits);
            hunt.mark(step, cells, only(digit), Mark::Role::Second);
            step.placements = {{hunt.cellAt(house, std::countr_zero(ofDigit & ~places)), digit}};
            hunt.report(std::move(step));
        }
    });
}

} // namespace puzzlebench::sudoku::logic
