#include "solvers/puzzles/sudoku/logic/finders/finders.h"

namespace puzzlebench::sudoku::logic {
namespace {

/// The pivot has x and y, and for an XYZ-wing z. One pincer has x and z, the other y and z.
void tryBentWing(TechniqueFinder& finder, int pivot, int one, int other) {
    const Digits shared = finder.candidates(one) & finder.candidates(other);
    const Digits own = finder.candidates(one) ^ finder.candidates(other);
    if (!isSingle(shared) || (finder.candidates(pivot) & ~shared) != own)
        return;
    const CellSet cells = CellSet::of({pivot, one, other});
    const int digit = lowest(shared);
    const CellSet victims = finder.seeing(cells & finder.holders(digit), digit);
    if (victims.empty())
        return;
    Deduction step{.cells = {pivot, one, other}, .digits = own | shared};
    for (const int pincer : {one, other}) {
        const int forcing = lowest(finder.candidates(pincer) & own);
        step.links.push_back({{pivot, forcing}, {pincer, forcing}, false});
        step.links.push_back({{pincer, forcing}, {pincer, digit}, true});
    }
    finder.mark(step, cells, own);
    finder.mark(step, cells, shared, Mark::Role::Special);
    finder.eliminate(step, victims, shared);
    finder.report(std::move(step));
}

void finishWWing(TechniqueFinder& finder, const LinkGraph& links, int first, int bridge) {
    for (const int third : links.rivals(LinkGraph::partner(bridge))) {
        const int last = LinkGraph::partner(third);
        if (links[third].house < 0 && links[third].digit == links[bridge].digit &&
            links[last].digit == links[first].digit && links[first].cell < links[last].cell &&
            links.concludes(first, last))
            finder.report(links.deduce(std::array{first, bridge, third}));
    }
}

} // namespace

void findBentWings(TechniqueFinder& finder) {
    const int pivotCandidates = finder.technique() == Technique::XYWing ? 2 : 3;
    CellSet pairs;
    for (int cell = 0; cell < finder.cellCount(); ++cell)
        if (isPair(finder.candidates(cell)))
            pairs.add(cell);
    for (int pivot = 0; pivot < finder.cellCount() && finder.wantsMore(); ++pivot) {
        if (countOf(finder.candidates(pivot)) != pivotCandidates)
            continue;
        const Cells pincers = (pairs & finder.peers(pivot)).list();
        for (std::size_t other = 0; other < pincers.size(); ++other)
            for (std::size_t one = 0; one < other; ++one)
                tryBentWing(finder, pivot, pincers[one], pincers[other]);
    }
}

void findWWings(TechniqueFinder& finder) {
    const LinkGraph& links = finder.links();
    for (int first = 0; first < links.size() && links[first].house < 0 && finder.wantsMore(); ++first) {
        const LinkGraph::End& second = links[LinkGraph::partner(first)];
        for (const int bridge : links.rivals(LinkGraph::partner(first)))
            if (links[bridge].house >= 0 && links[bridge].digit == second.digit && !links.isGrouped(bridge))
                finishWWing(finder, links, first, bridge);
    }
}

} // namespace puzzlebench::sudoku::logic
