#include "solvers/puzzles/sudoku/constraints/kinds.h"

namespace puzzlebench::sudoku {

constinit const ConstraintKind digitalRootCages{
    .id = "digital-root",
    .title = Tr::noop("digital root cages"),
    .noun = Tr::noop("digital root cage"),
    .sentence = Tr::noop("The digits of a cage marked DR differ, and their sum has that digital root."),
    .gesture = Gesture::Area,
    .value = {.noun = Tr::noop("digital root"),
              .range = [](const Shape&, const Cells&) { return std::pair(1, 9); }},
    .refusal =
        [](const Shape& shape, const Clue& clue) {
            const QString refusal = refuseTooManyCells(shape, clue);
            return refusal.isEmpty() ? refuseValueOutOfRange(shape, clue) : refusal;
        },
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            rule.requireDifferent(clue.cells);
            rule.requireSequence(clue.cells, [&](Automaton::State sum, int place, int digit) {
                const Automaton::State rest = (sum + digit) % 9;
                return place + 1 < std::ssize(clue.cells) || rest == *clue.value % 9 ? std::optional(rest)
                                                                                     : std::nullopt;
            });
        },
    .draw = [](const Shape&, const Clue& clue) { return dashedCage(clue, "DR%1"); },
    .explain = [](const Loss& loss) -> QString {
        const int root = *loss.clue().value;
        return Tr::tr("The cage adds up to one of %1, %2, %3 and so on, in steps of 9.")
            .arg(root)
            .arg(root + 9)
            .arg(root + 18);
    },
};

} // namespace puzzlebench::sudoku
