// A house must hold each digit, so a cell that sees all its places for one cannot hold that digit.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

struct Confinement {
    int house;
    int digit;
    CellSet cells;
};

/// Whether the first and the last of the places share a second house, as they do if all of them do.
bool mayHaveCover(const TechniqueFinder& finder, int house, Places places) {
    const int last = finder.cellAt(house, highest(places) - 1);
    return std::ranges::any_of(finder.layout().housesOf(finder.cellAt(house, std::countr_zero(places))),
                               [&](int cover) { return cover != house && finder.cellsOf(cover).has(last); });
}

template <class Visit>
void forEachConfinement(TechniqueFinder& finder, bool inBlocks, const Visit& visit) {
    const bool needsCover = finder.technique() != Technique::CommonPeer;
    for (int house = 0; house < finder.houseCount(); ++house) {
        if (finder.isBlock(house) != inBlocks)
            continue;
        for (int digit = 1; digit <= finder.size() && finder.wantsMore(); ++digit)
            if (const Places places = finder.places(house, digit);
                countOf(places) > 1 && (!needsCover || mayHaveCover(finder, house, places)))
                visit(Confinement{house, digit, finder.cellsAt(house, places)});
    }
}

/// Calls `visit(cover, victims)` for each other house that holds all the places, and the digit elsewhere too.
template <class Visit>
void forEachCover(const TechniqueFinder& finder, const Confinement& confined, const Visit& visit) {
    for (const int cover : finder.layout().housesOf(confined.cells.first()))
        if (cover != confined.house && finder.cellsOf(cover).contains(confined.cells))
            if (const CellSet victims =
                    (finder.cellsOf(cover) & finder.holders(confined.digit)) - confined.cells;
                !victims.empty())
                visit(cover, victims);
}

Deduction showing(const TechniqueFinder& finder, const Confinement& confined, std::vector<int> covers) {
    Deduction step{.houses = {confined.house},
                   .covers = std::move(covers),
                   .cells = confined.cells.list(),
                   .digits = only(confined.digit)};
    finder.mark(step, confined.cells, step.digits);
    return step;
}

void findCommonPeers(TechniqueFinder& finder) {
    if (finder.layout().isPlain())
        return; // there, common peers share a house with all the places
    for (const bool inBlocks : {true, false})
        forEachConfinement(finder, inBlocks, [&](const Confinement& confined) {
            if (const CellSet victims = finder.seeing(confined.cells, confined.digit); !victims.empty()) {
                Deduction step = showing(finder, confined, {});
                finder.eliminate(step, victims, step.digits);
                finder.report(std::move(step));
            }
        });
}

void reportSinglesLeft(TechniqueFinder& finder, const Confinement& confined, int cover,
                       const CellSet& victims) {
    for (int target = 0; target < finder.houseCount(); ++target) {
        if (finder.typeOf(target) != finder.typeOf(confined.house) || !finder.cellsOf(target).meets(victims))
            continue;
        const CellSet left = (finder.cellsOf(target) & finder.holders(confined.digit)) - victims;
        if (left.size() != 1)
            continue;
        Deduction step = showing(finder, confined, {cover, target});
        finder.mark(step, victims & finder.cellsOf(target), step.digits, Mark::Role::Second);
        step.placements = {{left.first(), confined.digit}};
        finder.report(std::move(step));
    }
}

} // namespace

void findIntersections(TechniqueFinder& finder) {
    if (finder.technique() == Technique::CommonPeer) {
        findCommonPeers(finder);
        return;
    }
    forEachConfinement(finder, finder.technique() == Technique::Pointing, [&](const Confinement& confined) {
        forEachCover(finder, confined, [&](int cover, const CellSet& victims) {
            Deduction step = showing(finder, confined, {cover});
            finder.eliminate(step, victims, step.digits);
            finder.report(std::move(step));
        });
    });
}

void findDirectIntersections(TechniqueFinder& finder) {
    forEachConfinement(finder, finder.technique() == Technique::DirectPointing,
                       [&](const Confinement& confined) {
                           forEachCover(finder, confined, [&](int cover, const CellSet& victims) {
                               reportSinglesLeft(finder, confined, cover, victims);
                           });
                       });
}

} // namespace puzzlebench::sudoku::logic
