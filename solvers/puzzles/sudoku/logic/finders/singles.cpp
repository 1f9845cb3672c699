#include "solvers/puzzles/sudoku/logic/finders/finders.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

constexpr Rating singleInBox = 12;
constexpr Rating singleInLine = 15;

Rating singleRating(const House& house) {
    return house.type == House::Type::Box || house.type == House::Type::Region ? singleInBox : singleInLine;
}

Deduction placing(int cell, int digit, std::vector<int> houses) {
    return {
        .placements = {{cell, digit}}, .houses = std::move(houses), .cells = {cell}, .digits = only(digit)};
}

/// The only blank of the house, where it has one candidate; otherwise -1.
int lastBlank(const Position& position, const House& house) {
    int blank = -1;
    for (const int cell : house.cells) {
        if (position.digits()[cell] != 0)
            continue;
        if (blank >= 0)
            return -1;
        blank = cell;
    }
    return blank >= 0 && isSingle(position.candidates()[blank]) ? blank : -1;
}

bool fillLastBlank(Position& position, const House& house) {
    const int cell = lastBlank(position, house);
    if (cell >= 0)
        position.place(cell, lowest(position.candidates()[cell]));
    return cell >= 0;
}

bool fillSinglesOf(Position& position, const House& house) {
    Digits once = 0;
    Digits twice = 0;
    for (const int cell : house.cells) {
        twice |= once & position.candidates()[cell];
        once |= position.candidates()[cell];
    }
    if (once == twice)
        return false;
    for (const int cell : house.cells)
        if (const Digits single = position.candidates()[cell] & ~twice)
            position.place(cell, lowest(single));
    return true;
}

/// Goes round the houses until `fill` fills nothing more, and tells whether it filled anything.
template <class Fill>
bool exhaust(Position& position, const Fill& fill) {
    const int blanksBefore = position.blanks();
    for (bool filled = true; filled && position.blanks() > 0;) {
        filled = false;
        for (const House& house : position.layout().houses())
            filled |= fill(position, house);
    }
    return position.blanks() < blanksBefore;
}

} // namespace

void findLastDigits(TechniqueFinder& finder) {
    for (int house = 0; house < finder.houseCount() && finder.wantsMore(); ++house)
        if (const int cell = lastBlank(finder.position(), finder.layout().houses()[house]); cell >= 0)
            finder.report(placing(cell, lowest(finder.candidates(cell)), {house}));
}

void findHiddenSingles(TechniqueFinder& finder) {
    for (int house = 0; house < finder.houseCount(); ++house) {
        const Rating rating = singleRating(finder.layout().houses()[house]);
        for (int digit = 1; digit <= finder.size() && finder.wants(rating); ++digit)
            if (const Places places = finder.places(house, digit); isSingle(places)) {
                Deduction step = placing(finder.cellAt(house, std::countr_zero(places)), digit, {house});
                step.rating = rating;
                finder.report(std::move(step));
            }
    }
}

void findNakedSingles(TechniqueFinder& finder) {
    for (int cell = 0; cell < finder.cellCount() && finder.wantsMore(); ++cell)
        if (isSingle(finder.candidates(cell)))
            finder.report(placing(cell, lowest(finder.candidates(cell)), {}));
}

void fillHiddenSingles(Position& position, Rating ceiling, Difficulty& difficulty) {
    const auto inBoxes = [](Position& filled, const House& house) {
        return singleRating(house) == singleInBox ? fillSinglesOf(filled, house)
                                                  : fillLastBlank(filled, house);
    };
    // Singles never stand in one another's way, so a sort that is needed once may as well do all that it can.
    if (difficulty.rating < singleInLine) {
        const Rating lastDigit = infoOf(Technique::LastDigit).least;
        if (ceiling >= lastDigit && exhaust(position, fillLastBlank))
            difficulty.include(Technique::LastDigit, lastDigit);
        if (ceiling >= singleInBox && exhaust(position, inBoxes))
            difficulty.include(Technique::HiddenSingle, singleInBox);
    }
    if (ceiling >= singleInLine && exhaust(position, fillSinglesOf))
        difficulty.include(Technique::HiddenSingle, singleInLine);
}

} // namespace puzzlebench::sudoku::logic
