#include "solvers/puzzles/sudoku/logic/finders/finders.h"

namespace puzzlebench::sudoku::logic {
namespace {

/// The pivot has x and y, and for an XYZ-wing z. One pincer has x and z, the other y and z.
void tryBentWing(Hunt& hunt, int pivot, int one, int other) {
    const Digits shared = hunt.candidates(one) & hunt.candidates(other);
    const Digits own = hunt.candidates(one) ^ hunt.candidates(other);
    if (!isSingle(shared) || (hunt.candidates(pivot) & ~shared) != own)
        return;
    const CellSet cells = CellSet::of({pivot, one, other});
    const int digit = lowest(shared);
    const CellSet victims = hunt.seeing(cells & hunt.holders(digit), digit);
    if (victims.empty())
        return;
    Deduction step{.cells = {pivot, one, other}, .digits = own | shared};
    for (const int pincer : {one, other}) {
        const int forcing = lowest(hunt.candidates(pincer) & own);
        step.links.push_back({{pivot, forcing}, {pincer, forcing}, false});
        step.links.push_back({{pincer, forcing}, {pincer, digit}, true});
    }
    hunt.mark(step, cells, own);
    hunt.mark(step, cells, shared, Mark::Role::Special);
    hunt.eliminate(step, victims, shared);
    hunt.report(std::move(step));
}

void finishWWing(Hunt& hunt, const LinkGraph& links, int first, int bridge) {
    for (const int third : links.rivals(LinkGraph::partner(bridge))) {
        const int last = LinkGraph::partner(third);
        if (links[third].house < 0 && links[third].digit == links[bridge].digit &&
            links[last].digit == links[first].digit && links[first].cell < links[last].cell &&
            links.concludes(first, last))
            hunt.report(links.deduce(std::array{first, bridge, third}));
    }
}

} // namespace

void findBentWings(Hunt& hunt) {
    const int pivotCandidates = hunt.technique() == Technique::XYWing ? 2 : 3;
    CellSet pairs;
    for (int cell = 0; cell < hunt.cellCount(); ++cell)
        if (isPair(hunt.candidates(cell)))
            pairs.add(cell);
    for (int pivot = 0; pivot < hunt.cellCount() && hunt.wantsMore(); ++pivot) {
        if (countOf(hunt.candidates(pivot)) != pivotCandidates)
            continue;
        const Cells pincers = (pairs & hunt.peers(pivot)).list();
        for (std::size_t other = 0; other < pincers.size(); ++other)
            for (std::size_t one = 0; one < other; ++one)
                tryBentWing(hunt, pivot, pincers[one], pincers[other]);
    }
}

void findWWings(Hunt& hunt) {
    const LinkGraph& links = hunt.links();
    for (int first = 0; first < links.size() && links[first].house < 0 && hunt.wantsMore(); ++first) {
        const LinkGraph::End& second = links[LinkGraph::partner(first)];
        for (const int bridge : links.rivals(LinkGraph::partner(first)))
            if (links[bridge].house >= 0 && links[bridge].digit == second.digit && !links.isGrouped(bridge))
                finishWWing(hunt, links, first, bridge);
    }
}

} // namespace puzzlebench::sudoku::logic
