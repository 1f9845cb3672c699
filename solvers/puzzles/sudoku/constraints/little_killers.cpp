#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

namespace puzzlebench::sudoku {

constinit const ConstraintKind littleKillers{
    .id = "little-killer",
    .title = Tr::noop("little killers"),
    .noun = Tr::noop("diagonal"),
    .sentence = Tr::noop(
        "A number with an arrow outside the grid is the sum of that diagonal, where digits may repeat."),
    .gesture = Gesture::Diagonal,
    .value = {.noun = Tr::noop("sum"), .range = sumsWithRepeats},
    .state = [](Conditions& rule, const Clue& clue,
                const ClueContext&) { rule.requireSum(clue.cells, *clue.value); },
    .addsUp = true,
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        const QPointF place = placeOf(shape, clue);
        const QPointF towards = directionOf(shape, clue);
        return {lettering(place, clue.value ? QString::number(*clue.value) : "?", 0.38),
                {.type = Graphic::Type::Arrow,
                 .points = {place + towards * 0.22, place + towards * 0.44},
                 .stroke = black,
                 .width = 0.025}};
    },
    .name = [](const Shape& shape,
               const Clue& clue) { return outsideName(shape, clue, Tr::tr("little killer")); },
    .explain = explainBySum,
    .combinations = sumCombinations,
};

} // namespace puzzlebench::sudoku
