#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/random_clues.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

namespace puzzlebench::sudoku {

constinit const ConstraintKind xvMarks{
    .id = "xv",
    .title = Tr::noop("X and V"),
    .noun = Tr::noop("X or V"),
    .sentence = Tr::noop("Digits beside an X add up to 10, and those beside a V to 5."),
    .synonyms = Tr::noop("xv"),
    .gesture = Gesture::Edge,
    .value = {.noun = Tr::noop("sum"),
              .range = [](const Shape&, const Cells&) { return std::pair(5, 10); },
              .usual = [](const Shape&) { return 10; }},
    .refusal =
        [](const Shape&, const Clue& clue) {
            return clue.value == 5 || clue.value == 10
                       ? QString()
                       : Tr::tr("an X has the sum 10 and a V the sum 5, not %1").arg(clue.value.value_or(0));
        },
    .state = [](Conditions& rule, const Clue& clue,
                const ClueContext&) { rule.requireDistinctSum(clue.cells, *clue.value); },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        const QPointF edge = centreOf(shape, clue.cells);
        return {disc(edge, 0.3, white), lettering(edge, clue.value == 5 ? "V" : "X", 0.32)};
    },
    .name =
        [](const Shape& shape, const Clue& clue) {
            return (clue.value == 5 ? Tr::tr("the V at %1") : Tr::tr("the X at %1"))
                .arg(cellNames(shape, {clue.cells.front()}));
        },
    .explain = [](const Loss& loss) -> QString {
        const int partner = loss.clue().cells[loss.clue().cells[0] == loss.cell ? 1 : 0];
        return Tr::tr("%1 and %2 differ and add up to %3, and %2 is %4.")
            .arg(cellText(loss, loss.cell), cellText(loss, partner), QString::number(*loss.clue().value),
                 digitsText(loss.candidates[partner]));
    },
    .combinations = sumCombinations,
    .random = {"xv",
               [](const Layout& layout, const Solution& solution, Dice& dice) {
                   return randomEdgeClues(xvMarks, layout, solution, dice, [](int one, int other) {
                       return one + other == 5 || one + other == 10 ? std::optional(one + other)
                                                                    : std::nullopt;
                   });
               }},
};

} // namespace puzzlebench::sudoku
