// Kropki dots.

#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/random_clues.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

namespace puzzlebench::sudoku {
namespace {

Graphics drawDot(const Shape& shape, const Clue& clue, Colour fill) {
    const bool usual = clue.value == clue.kind->value.usual(shape);
    Graphic dot = disc(centreOf(shape, clue.cells), usual ? 0.22 : 0.32, fill, black,
                       usual ? "" : QString::number(*clue.value));
    dot.ink = fill == white ? black : white;
    return {dot};
}

} // namespace

constinit const ConstraintKind whiteDots{
    .id = "difference",
    .title = Tr::noop("white dots"),
    .noun = Tr::noop("white dot"),
    .sentence =
        Tr::noop("Digits beside a white dot are consecutive, unless the dot shows another difference."),
    .synonyms = Tr::noop("kropki difference"),
    .gesture = Gesture::Edge,
    .value = {.noun = Tr::noop("difference"), .range = differences, .usual = [](const Shape&) { return 1; }},
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            rule.requireAlong(clue.cells,
                              [&](int one, int other) { return differBy(one, other, *clue.value); });
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics { return drawDot(shape, clue, white); },
    .explain = [](const Loss& loss) -> QString {
        return explainByPartner(loss, Tr::tr("%2 and %3 differ by %1").arg(*loss.clue().value));
    },
    .random = {"kropki",
               [](const Layout& layout, const Solution& solution, Dice& dice) {
                   return randomEdgeClues(whiteDots, layout, solution, dice, [](int one, int other) {
                       return differBy(one, other, 1) ? std::optional(1) : std::nullopt;
                   });
               }},
};

constinit const ConstraintKind blackDots{
    .id = "ratio",
    .title = Tr::noop("black dots"),
    .noun = Tr::noop("black dot"),
    .sentence = Tr::noop(
        "Of the digits beside a black dot, one is twice the other, unless the dot shows another ratio."),
    .synonyms = Tr::noop("kropki ratio double"),
    .gesture = Gesture::Edge,
    .value = {.noun = Tr::noop("ratio"),
              .range = [](const Shape& shape, const Cells&) { return std::pair(2, shape.size()); },
              .usual = [](const Shape&) { return 2; }},
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            rule.requireAlong(clue.cells,
                              [&](int one, int other) { return areInRatio(one, other, *clue.value); });
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics { return drawDot(shape, clue, black); },
    .explain = [](const Loss& loss) -> QString {
        return explainByPartner(loss,
                                Tr::tr("One of %2 and %3 is %1 times the other").arg(*loss.clue().value));
    },
    .random = {"kropki",
               [](const Layout& layout, const Solution& solution, Dice& dice) {
                   return randomEdgeClues(blackDots, layout, solution, dice, [](int one, int other) {
                       return areInRatio(one, other, 2) ? std::optional(2) : std::nullopt;
                   });
               }},
};

} // namespace puzzlebench::sudoku
