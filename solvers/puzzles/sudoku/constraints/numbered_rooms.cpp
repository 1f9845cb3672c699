#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

namespace puzzlebench::sudoku {

constinit const ConstraintKind numberedRooms{
    .id = "numbered-room",
    .title = Tr::noop("numbered rooms"),
    .noun = Tr::noop("numbered room"),
    .sentence =
        Tr::noop("A digit in a diamond outside the grid stands in the Xth cell, where X is the first digit."),
    .gesture = Gesture::Side,
    .value = {.noun = Tr::noop("digit"), .range = anyDigit},
    .refusal = refuseValueOutOfRange,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            for (int place = 1; place <= std::ssize(clue.cells); ++place)
                rule.requirePair(clue.cells.front(), clue.cells[place - 1], [&](int first, int digit) {
                    return (first == place) == (digit == *clue.value);
                });
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return outsideNumber(shape, clue, Graphic::Type::Rectangle, 45);
    },
    .name = [](const Shape& shape,
               const Clue& clue) { return outsideName(shape, clue, Tr::tr("numbered room")); },
    .explain = [](const Loss& loss) -> QString {
        return explainByPartner(loss,
                                Tr::tr("%2 points at %3 just when that cell is %1").arg(*loss.clue().value));
    },
};

} // namespace puzzlebench::sudoku
