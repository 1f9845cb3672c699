// Patterns of one digit: the chains of two choices, which have names by their shape, and colouring.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

namespace puzzlebench::sudoku::logic {
namespace {

/// `first` and `second` are the ends at which the chain enters its choices.
Technique nameOfTurbot(const TechniqueFinder& finder, const LinkGraph& links, int first, int second) {
    using enum House::Type;
    const House::Type one = finder.typeOf(links[first].house);
    const House::Type other = finder.typeOf(links[second].house);
    const auto isLine = [](House::Type type) { return type == Row || type == Column; };
    if (isLine(one) && other == Box && !links.isGrouped(first) && links.isGrouped(second))
        return Technique::EmptyRectangle;
    if (isLine(other) && one == Box && !links.isGrouped(second) && links.isGrouped(first))
        return Technique::EmptyRectangle;
    const int joint = finder.houseAround(links[LinkGraph::partner(first)].cells | links[second].cells);
    if (!isLine(one) || !isLine(other) || joint < 0)
        return Technique::TurbotFish;
    if (one != other)
        return finder.isBlock(joint) ? Technique::TwoStringKite : Technique::TurbotFish;
    const bool single = !links.isGrouped(first) && !links.isGrouped(second);
    return single && isLine(finder.typeOf(joint)) ? Technique::Skyscraper : Technique::TurbotFish;
}

void tryTurbot(TechniqueFinder& finder, const LinkGraph& links, int first, int second) {
    const int last = LinkGraph::partner(second);
    if (last < first || links[second].house < 0 || links[second].digit != links[first].digit ||
        !links.concludes(first, last))
        return;
    const CellSet near = links[first].cells | links[LinkGraph::partner(first)].cells;
    if (near.meets(links[second].cells | links[last].cells) ||
        nameOfTurbot(finder, links, first, second) != finder.technique())
        return;
    // A shape with groups gives way to a technique that has a name for it.
    const TechniqueInfo& info = infoOf(finder.technique());
    const bool grouped = (links.isGrouped(first) || links.isGrouped(second)) && info.most > info.least;
    Deduction step = links.deduce(std::array{first, second});
    step.rating = grouped ? info.most : info.least;
    finder.report(std::move(step), grouped ? 1 : 0);
}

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
        CellSet seeingOne;
        for (const int cell : colour)
            seeingOne |= finder.peers(cell);
        seeingBoth &= seeingOne;
        if (colour.meets(seeingOne)) {
            const int cell = (colour & seeingOne).first();
            reportColouring(finder, colouring, colour,
                            Link{{cell, digit}, {(colour & finder.peers(cell)).first(), digit}, false});
        }
    }
    reportColouring(finder, colouring, seeingBoth);
}

} // namespace

void findTurbots(TechniqueFinder& finder) {
    const LinkGraph& links = finder.links();
    for (int first = 0; first < links.size() && finder.wantsMore(); ++first)
        if (links[first].house >= 0)
            for (const int second : links.rivals(LinkGraph::partner(first)))
                tryTurbot(finder, links, first, second);
}

void findColourings(TechniqueFinder& finder) {
    for (int digit = 1; digit <= finder.size() && finder.wantsMore(); ++digit)
        for (CellSet rest = finder.holders(digit); !rest.empty();) {
            const Colouring colouring = colourFrom(finder, rest.first(), digit);
            rest = rest - colouring.colours[0] - colouring.colours[1];
            if (colouring.links.size() >= 2)
                judgeColouring(finder, colouring);
        }
}

} // namespace puzzlebench::sudoku::logic
