#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"
#include "solvers/puzzles/sudoku/constraints/tally.h"

namespace puzzlebench::sudoku {
namespace {

void stateXSum(Conditions& rule, const Clue& clue, const ClueContext&) {
    // The state is the tally, and then how many digits it is to have. Once it has them, it is `done`.
    constexpr Automaton::State base = Shape::largestSize + 1;
    constexpr Automaton::State done = -1;
    rule.requireSequence(
        clue.cells, [&](Automaton::State state, int place, int digit) -> std::optional<Automaton::State> {
            if (state == done)
                return done;
            const Automaton::State count = place == 0 ? digit : state % base;
            const auto tally = Tally(rule.shape, state / base).with(digit, *clue.value);
            if (tally && place + 1 < count)
                return *tally * base + count;
            return tally && Tally(rule.shape, *tally).sum() == *clue.value ? std::optional(done)
                                                                           : std::nullopt;
        });
}

QString explainXSum(const Loss& loss) {
    const Shape& shape = loss.layout.shape();
    const int first = loss.clue().cells.front();
    Digits counts = 0;
    for (const int count : eachDigit(loss.candidates[first]))
        counts |=
            canSum(shape.allDigits() ^ only(count), count - 1, *loss.clue().value - count) ? only(count) : 0;
    return Tr::tr("%1 says how many digits add up to %2, itself among them, and that can be %3.")
        .arg(cellText(loss, first))
        .arg(*loss.clue().value)
        .arg(digitsText(counts));
}

} // namespace

constinit const ConstraintKind xSums{
    .id = "x-sum",
    .title = Tr::noop("X-sums"),
    .noun = Tr::noop("X-sum"),
    .sentence =
        Tr::noop("A circled number outside the grid is the sum of the first X digits, where X is the first."),
    .gesture = Gesture::Side,
    .value = {.noun = Tr::noop("sum"),
              .range = [](const Shape& shape,
                          const Cells&) { return std::pair(1, sumOfDigits(shape.allDigits())); }},
    .state = stateXSum,
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return outsideNumber(shape, clue, Graphic::Type::Ellipse);
    },
    .name = [](const Shape& shape, const Clue& clue) { return outsideName(shape, clue, Tr::tr("X-sum")); },
    .explain = explainXSum,
};

} // namespace puzzlebench::sudoku
