// Patterns of one digit: the chains of two choices, which have names by their shape.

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

/// The ends of a short chain's two choices that lie in a box: its inner two, or those of the box's own
/// choice.
Cells cornerOf(const TechniqueFinder& finder, const Deduction& step) {
    const Inference& first = step.cases.front();
    const auto at = std::ranges::find_if(step.houses, [&](int house) { return finder.isBlock(house); });
    if (at != step.houses.end())
        return (finder.cellsOf(*at) & finder.holders(first.digit)).list();
    return (CellSet::of(first.consequences[0].cells) | CellSet::of(first.consequences[1].cells)).list();
}

} // namespace

void findTurbots(TechniqueFinder& finder) {
    const LinkGraph& links = finder.links();
    for (int first = 0; first < links.size() && finder.wantsMore(); ++first)
        if (links[first].house >= 0)
            for (const int second : links.rivals(LinkGraph::partner(first)))
                tryTurbot(finder, links, first, second);
}

void findDuals(TechniqueFinder& finder) {
    const bool ofKites = finder.technique() == Technique::DualKite;
    std::vector<Deduction> steps =
        finder.stepsOf(ofKites ? Technique::TwoStringKite : Technique::EmptyRectangle);
    if (!ofKites) // with two candidates in its box, an empty rectangle is a turbot fish
        std::ranges::move(finder.stepsOf(Technique::TurbotFish), std::back_inserter(steps));
    for (std::size_t at = 0; at < steps.size(); ++at)
        for (const Deduction& other : std::span(steps).first(at))
            if (const Deduction& one = steps[at];
                (ofKites || one.digits == other.digits) && cornerOf(finder, one) == cornerOf(finder, other) &&
                !std::ranges::includes(one.eliminations, other.eliminations) &&
                !std::ranges::includes(other.eliminations, one.eliminations))
                finder.report(joinSteps(one, other), -1);
}

} // namespace puzzlebench::sudoku::logic
