#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

namespace puzzlebench::sudoku {

constinit const ConstraintKind oddCells{
    .id = "odd",
    .title = Tr::noop("odd cells"),
    .noun = Tr::noop("grey circle"),
    .sentence = Tr::noop("A grey circle holds an odd digit."),
    .synonyms = Tr::noop("parity"),
    .gesture = Gesture::Cell,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            rule.requireDigit(clue.cells.front(), [](int digit) { return digit % 2 == 1; });
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return {disc(centreOf(shape, clue.cells), 0.74, lightGrey)};
    },
    .explain = [](const Loss& loss) -> QString {
        return Tr::tr("%1 is odd.").arg(cellText(loss, loss.cell));
    },
};

constinit const ConstraintKind evenCells{
    .id = "even",
    .title = Tr::noop("even cells"),
    .noun = Tr::noop("grey square"),
    .sentence = Tr::noop("A grey square holds an even digit."),
    .synonyms = Tr::noop("parity"),
    .gesture = Gesture::Cell,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            rule.requireDigit(clue.cells.front(), [](int digit) { return digit % 2 == 0; });
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return {{.type = Graphic::Type::Rectangle,
                 .points = {centreOf(shape, clue.cells)},
                 .fill = lightGrey,
                 .size = {0.72, 0.72}}};
    },
    .explain = [](const Loss& loss) -> QString {
        return Tr::tr("%1 is even.").arg(cellText(loss, loss.cell));
    },
};

} // namespace puzzlebench::sudoku
