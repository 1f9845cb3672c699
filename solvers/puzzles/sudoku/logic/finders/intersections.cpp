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
bool mayHaveCover(const Hunt& hunt, int house, Places places) {
    const int last = hunt.cellAt(house, highest(places) - 1);
    return std::ranges::any_of(hunt.layout().housesOf(hunt.cellAt(house, std::countr_zero(places))),
                               [&](int cover) { return cover != house && hunt.cellsOf(cover).has(last); });
}

template <class Visit>
void forEachConfinement(Hunt& hunt, bool inBlocks, const Visit& visit) {
    const bool needsCover = hunt.technique() != Technique::CommonPeer;
    for (int house = 0; house < hunt.houseCount(); ++house) {
        if (hunt.isBlock(house) != inBlocks)
            continue;
        for (int digit = 1; digit <= hunt.size() && hunt.wantsMore(); ++digit)
            if (const Places places = hunt.places(house, digit);
                countOf(places) > 1 && (!needsCover || mayHaveCover(hunt, house, places)))
                visit(Confinement{house, digit, hunt.cellsAt(house, places)});
    }
}

/// Calls `visit(cover, victims)` for each other house that holds all the places, and the digit elsewhere too.
template <class Visit>
void forEachCover(const Hunt& hunt, const Confinement& confined, const Visit& visit) {
    for (const int cover : hunt.layout().housesOf(confined.cells.first()))
        if (cover != confined.house && hunt.cellsOf(cover).contains(confined.cells))
            if (const CellSet victims = (hunt.cellsOf(cover) & hunt.holders(confined.digit)) - confined.cells;
                !victims.empty())
                visit(cover, victims);
}

Deduction showing(const Hunt& hunt, const Confinement& confined, std::vector<int> covers) {
    Deduction step{.houses = {confined.house},
                   .covers = std::move(covers),
                   .cells = confined.cells.list(),
                   .digits = only(confined.digit)};
    hunt.mark(step, confined.cells, step.digits);
    return step;
}

void findCommonPeers(Hunt& hunt) {
    if (hunt.layout().variant().isPlain())
        return; // there, common peers share a house with all the places
    for (const bool inBlocks : {true, false})
        forEachConfinement(hunt, inBlocks, [&](const Confinement& confined) {
            if (const CellSet victims = hunt.seeing(confined.cells, confined.digit); !victims.empty()) {
                Deduction step = showing(hunt, confined, {});
                hunt.eliminate(step, victims, step.digits);
                hunt.report(std::move(step));
            }
        });
}

void reportSinglesLeft(Hunt& hunt, const Confinement& confined, int cover, const CellSet& victims) {
    for (int target = 0; target < hunt.houseCount(); ++target) {
        if (hunt.typeOf(target) != hunt.typeOf(confined.house) || !hunt.cellsOf(target).meets(victims))
            continue;
        const CellSet left = (hunt.cellsOf(target) & hunt.holders(confined.digit)) - victims;
        if (left.size() != 1)
            continue;
        Deduction step = showing(hunt, confined, {cover, target});
        hunt.mark(step, victims & hunt.cellsOf(target), step.digits, Mark::Role::Second);
        step.placements = {{left.first(), confined.digit}};
        hunt.report(std::move(step));
    }
}

} // namespace

void findIntersections(Hunt& hunt) {
    if (hunt.technique() == Technique::CommonPeer) {
        findCommonPeers(hunt);
        return;
    }
    forEachConfinement(hunt, hunt.technique() == Technique::Pointing, [&](const Confinement& confined) {
        forEachCover(hunt, confined, [&](int cover, const CellSet& victims) {
            Deduction step = showing(hunt, confined, {cover});
            hunt.eliminate(step, victims, step.digits);
            hunt.report(std::move(step));
        });
    });
}

void findDirectIntersections(Hunt& hunt) {
    forEachConfinement(hunt, hunt.technique() == Technique::DirectPointing, [&](const Confinement& confined) {
        forEachCover(hunt, confined, [&](int cover, const CellSet& victims) {
            reportSinglesLeft(hunt, confined, cover, victims);
        });
    });
}

} // namespace puzzlebench::sudoku::logic
