// Candidates that are true and false by turns get two colours, of which one is true throughout.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

#include <numeric>

namespace puzzlebench::sudoku::logic {
namespace {

/// The places of a digit that hang together by houses with two places, in two colours.
struct Colouring {
    int digit = 0;
    std::array<CellSet, 2> colours;
    std::vector<Link> links;
};

Colouring colourFrom(const TechniqueFinder& finder, int start, int digit) {
    Colouring colouring{digit, {CellSet::ofOne(start)}};
    auto& colours = colouring.colours;
    Cells queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int cell = queue[next];
        for (const int house : finder.layout().housesOf(cell)) {
            if (!isPair(finder.places(house, digit)))
                continue;
            const int other =
                (finder.cellsAt(house, finder.places(house, digit)) - CellSet::ofOne(cell)).first();
            if (colours[0].has(other) || colours[1].has(other))
                continue;
            colours[colours[0].has(cell) ? 1 : 0].add(other);
            colouring.links.push_back({{cell, digit}, {other, digit}, true});
            queue.push_back(other);
        }
    }
    return colouring;
}

std::vector<Colouring> colouringsOf(const TechniqueFinder& finder, int digit) {
    std::vector<Colouring> colourings;
    for (CellSet rest = finder.holders(digit); !rest.empty();) {
        Colouring colouring = colourFrom(finder, rest.first(), digit);
        rest = rest - colouring.colours[0] - colouring.colours[1];
        if (!colouring.links.empty())
            colourings.push_back(std::move(colouring));
    }
    return colourings;
}

CellSet seeingAny(const TechniqueFinder& finder, const CellSet& cells) {
    CellSet seeing;
    for (const int cell : cells)
        seeing |= finder.peers(cell);
    return seeing;
}

void reportColouring(TechniqueFinder& finder, const Colouring& colouring, const CellSet& victims,
                     std::optional<Link> clash = {}) {
    if (victims.empty())
        return;
    const auto& [first, second] = colouring.colours;
    Deduction step{
        .cells = (first | second).list(), .digits = only(colouring.digit), .links = colouring.links};
    if (clash)
        step.links.push_back(*clash);
    finder.mark(step, first, step.digits);
    finder.mark(step, second, step.digits, Mark::Role::Second);
    finder.eliminate(step, victims, step.digits);
    finder.report(std::move(step));
}

void judgeColouring(TechniqueFinder& finder, const Colouring& colouring) {
    const int digit = colouring.digit;
    CellSet seeingBoth = finder.holders(digit) - colouring.colours[0] - colouring.colours[1];
    for (const CellSet& colour : colouring.colours) {
        const CellSet seeingOne = seeingAny(finder, colour);
        seeingBoth &= seeingOne;
        if (colour.meets(seeingOne)) {
            const int cell = (colour & seeingOne).first();
            reportColouring(finder, colouring, colour,
                            Link{{cell, digit}, {(colour & finder.peers(cell)).first(), digit}, false});
        }
    }
    reportColouring(finder, colouring, seeingBoth);
}

/// Where one colour sees a colour of the other colouring, they are not both true.
void compareColours(TechniqueFinder& finder, const Colouring& one, int side, const Colouring& other,
                    std::vector<Deduction>& steps) {
    const CellSet seeing = seeingAny(finder, one.colours.at(side));
    for (const int otherSide : {0, 1}) {
        if (!seeing.meets(other.colours.at(otherSide)))
            continue;
        const bool seesBoth = seeing.meets(other.colours.at(1 - otherSide));
        Deduction step{.digits = only(one.digit), .links = one.links, .type = seesBoth ? 2 : 1};
        step.links.insert(step.links.end(), other.links.begin(), other.links.end());
        for (const CellSet& colour : {one.colours.at(side), one.colours.at(1 - side),
                                      other.colours.at(otherSide), other.colours.at(1 - otherSide)}) {
            finder.mark(step, colour, step.digits,
                        step.sets.size() % 2 == 0 ? Mark::Role::Pattern : Mark::Role::Second);
            step.sets.push_back(colour.list());
            std::ranges::copy(step.sets.back(), std::back_inserter(step.cells));
        }
        const int clashing = (seeing & other.colours.at(otherSide)).first();
        step.links.push_back(
            {{(one.colours.at(side) & finder.peers(clashing)).first(), one.digit}, {clashing, one.digit}});
        finder.eliminate(step,
                         seesBoth ? one.colours.at(side)
                                  : seeingAny(finder, one.colours.at(1 - side)) &
                                        seeingAny(finder, other.colours.at(1 - otherSide)),
                         step.digits);
        if (!step.eliminations.empty())
            steps.push_back(std::move(step));
        if (seesBoth)
            return;
    }
}

/// The cells with just this pair that hang together by seeing each other.
Colouring colourPairFrom(const TechniqueFinder& finder, int start, const CellSet& alike) {
    Colouring colouring{lowest(finder.candidates(start)), {CellSet::ofOne(start)}};
    auto& colours = colouring.colours;
    Cells queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next)
        for (const int other : (alike & finder.peers(queue[next])) - colours[0] - colours[1]) {
            colours[colours[0].has(queue[next]) ? 1 : 0].add(other);
            colouring.links.push_back({{queue[next], colouring.digit}, {other, colouring.digit}, true});
            queue.push_back(other);
        }
    return colouring;
}

} // namespace

void findColourings(TechniqueFinder& finder) {
    for (int digit = 1; digit <= finder.size() && finder.wantsMore(); ++digit)
        for (const Colouring& colouring : colouringsOf(finder, digit))
            if (colouring.links.size() >= 2)
                judgeColouring(finder, colouring);
}

void findMultiColourings(TechniqueFinder& finder) {
    for (int digit = 1; digit <= finder.size() && finder.wantsMore(); ++digit) {
        const std::vector<Colouring> colourings = colouringsOf(finder, digit);
        for (const Colouring& one : colourings)
            for (const Colouring& other : colourings) {
                std::vector<Deduction> steps;
                for (int side = 0; side < 2 && &one != &other; ++side)
                    compareColours(finder, one, side, other, steps);
                if (!steps.empty())
                    finder.report(std::accumulate(steps.begin() + 1, steps.end(), steps.front(), joinSteps));
            }
    }
}

void findRemotePairs(TechniqueFinder& finder) {
    std::map<Digits, CellSet> cellsOfPair;
    for (int cell = 0; cell < finder.cellCount(); ++cell)
        if (isPair(finder.candidates(cell)))
            cellsOfPair[finder.candidates(cell)].add(cell);
    for (auto& [pair, rest] : cellsOfPair)
        while (!rest.empty()) {
            const Colouring colouring = colourPairFrom(finder, rest.first(), rest);
            const auto& [first, second] = colouring.colours;
            rest = rest - first - second;
            if (colouring.links.size() < 3)
                continue;
            Deduction step{.cells = (first | second).list(),
                           .digits = pair,
                           .links = colouring.links,
                           .sets = {first.list(), second.list()}};
            finder.mark(step, first, pair);
            finder.mark(step, second, pair, Mark::Role::Second);
            finder.eliminate(step, seeingAny(finder, first) & seeingAny(finder, second), pair);
            finder.report(std::move(step));
        }
}

} // namespace puzzlebench::sudoku::logic
