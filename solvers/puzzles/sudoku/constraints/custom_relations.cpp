#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

namespace puzzlebench::sudoku {
namespace {

Conditions::Relation relationOf(const Clue& clue) {
    std::array<Digits, Shape::largestSize + 1> partners{};
    for (std::size_t at = 0; at < clue.numbers.size(); at += 2)
        partners[clue.numbers[at]] |= only(clue.numbers[at + 1]);
    return [partners](int first, int second) { return (partners[first] & only(second)) != 0; };
}

constexpr Colour relationColour = 0xFF9DB2C4;

QString explainRelation(const Loss& loss) {
    return explainByPartner(loss, Tr::tr("%1 and %2 must be one of the listed pairs"));
}

} // namespace

constinit const ConstraintKind relationLines{
    .id = "relation",
    .title = Tr::noop("custom pair lines"),
    .noun = Tr::noop("pair line"),
    .sentence = Tr::noop(
        "From the large dot of a pair line on, each digit and the next are one of the setter's pairs."),
    .synonyms = Tr::noop("relation binary pairwise"),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .numbers = ConstraintKind::Numbers::Pairs,
    .state = [](Conditions& rule, const Clue& clue,
                const ClueContext&) { rule.requireAlong(clue.cells, relationOf(clue)); },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        Graphics graphics{lineThrough(shape, clue.cells, relationColour, 0.06)};
        for (const int cell : clue.cells)
            graphics.push_back(disc(centreOf(shape, cell), graphics.size() == 1 ? 0.4 : 0.2, relationColour));
        return graphics;
    },
    .explain = explainRelation,
};

constinit const ConstraintKind relationGroups{
    .id = "relation-group",
    .title = Tr::noop("custom pair groups"),
    .noun = Tr::noop("pair group"),
    .sentence = Tr::noop("On a line of rings, each digit and every later one are one of the setter's pairs."),
    .synonyms = Tr::noop("relation binary pairwise all"),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .numbers = ConstraintKind::Numbers::Pairs,
    .refusal =
        [](const Shape&, const Clue& clue) {
            constexpr std::size_t mostCells = 100;
            return clue.cells.size() > mostCells
                       ? Tr::tr("the group is past the limit of %1 cells").arg(mostCells)
                       : QString();
        },
    .state = [](Conditions& rule, const Clue& clue,
                const ClueContext&) { rule.requireAmong(clue.cells, relationOf(clue)); },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        Graphics graphics{lineThrough(shape, clue.cells, relationColour, 0.06)};
        for (const int cell : clue.cells)
            graphics.push_back(
                disc(centreOf(shape, cell), graphics.size() == 1 ? 0.7 : 0.5, white, relationColour));
        return graphics;
    },
    .explain = explainRelation,
};

} // namespace puzzlebench::sudoku
