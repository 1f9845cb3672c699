#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

namespace puzzlebench::sudoku {

constinit const ConstraintKind skyscrapers{
    .id = "skyscraper",
    .title = Tr::noop("skyscrapers"),
    .noun = Tr::noop("skyscraper clue"),
    .sentence = Tr::noop(
        "A number in a square outside the grid counts the digits that are higher than all before them."),
    .gesture = Gesture::Side,
    .value = {.noun = Tr::noop("count"), .range = anyDigit},
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            // The state is how many have been seen, and then the highest.
            constexpr Automaton::State base = Shape::largestSize + 1;
            const int size = rule.shape.size();
            rule.requireSequence(clue.cells, [&](Automaton::State state, int place, int digit) {
                const Automaton::State seen = state / base + (digit > state % base ? 1 : 0);
                const Automaton::State top = std::max<Automaton::State>(state % base, digit);
                const bool fits = digit != state % base && top > place &&
                                  (top == size ? seen == *clue.value : seen < *clue.value);
                return fits ? std::optional(seen * base + top) : std::nullopt;
            });
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return outsideNumber(shape, clue, Graphic::Type::Rectangle);
    },
    .name = [](const Shape& shape,
               const Clue& clue) { return outsideName(shape, clue, Tr::tr("skyscraper clue")); },
    .explain = [](const Loss& loss) -> QString {
        return Tr::tr("With %1 in %2, the number of digits that are seen could not be %3.")
            .arg(digitsText(loss.digits), cellText(loss, loss.cell))
            .arg(*loss.clue().value);
    },
};

} // namespace puzzlebench::sudoku
