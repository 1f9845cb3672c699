#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

namespace puzzlebench::sudoku {

constinit const ConstraintKind plainSums{
    .id = "sum",
    .title = Tr::noop("sums with repeats"),
    .noun = Tr::noop("sum"),
    .sentence = Tr::noop("The digits of a cage marked Σ add up to its number, and may repeat."),
    .synonyms = Tr::noop("cage total"),
    .gesture = Gesture::Area,
    .value = {.noun = Tr::noop("total"), .range = sumsWithRepeats},
    .numbers = ConstraintKind::Numbers::Weights,
    .state = [](Conditions& rule, const Clue& clue,
                const ClueContext&) { rule.requireSum(clue.cells, *clue.value, clue.numbers); },
    .addsUp = true,
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        Graphics graphics = dashedCage(clue, "Σ%1");
        for (std::size_t at = 0; at < clue.numbers.size(); ++at)
            graphics.push_back(lettering(centreOf(shape, clue.cells[at]) + QPointF(0.22, 0.3),
                                         QString("×%1").arg(clue.numbers[at]), 0.18));
        return graphics;
    },
    .explain = explainBySum,
    .combinations = sumCombinations,
};

} // namespace puzzlebench::sudoku
