#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"
#include "solvers/puzzles/sudoku/constraints/tally.h"
#include "solvers/puzzles/sudoku/model/sums.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

Digits fillingDigits(const Shape& shape) {
    return digitsFromTo(2, shape.size() - 1);
}

void stateSandwich(Conditions& rule, const Clue& clue, const ClueContext&) {
    // Between the crusts, the state is the filling so far, and then the crust that came first.
    enum Stage : Automaton::State { Before, After, AfterLow, AfterHigh, Stages };
    const int size = rule.shape.size();
    Cells cells = clue.cells; // the same from either side
    std::ranges::sort(cells);
    rule.requireSequence(
        cells, [&](Automaton::State state, int place, int digit) -> std::optional<Automaton::State> {
            const Automaton::State stage = state % Stages;
            const bool isCrust = digit == 1 || digit == size;
            const Tally filling(rule.shape, state / Stages);
            if (stage == After)
                return isCrust ? std::nullopt : std::optional(state);
            if (digit == (stage == AfterLow ? size : 1) && stage != Before)
                return filling.sum() == *clue.value ? std::optional(After) : std::nullopt;
            if (place == size - 1)
                return std::nullopt;
            if (stage == Before && isCrust)
                return digit == 1 ? AfterLow : AfterHigh;
            if (stage == Before)
                return state;
            const auto more = isCrust ? std::nullopt : filling.with(digit, *clue.value);
            return more ? std::optional(*more * Stages + stage) : std::nullopt;
        });
}

/// Whether the filling and its crusts fit somewhere in the line.
bool fillingFits(const Shape& shape, const Cells& line, Digits filling, const Candidates& candidates) {
    const int length = countOf(filling);
    for (int first = 0; first + length + 1 < std::ssize(line); ++first) {
        const Cells inside(line.begin() + first + 1, line.begin() + first + 1 + length);
        Cells outside(line.begin(), line.begin() + first);
        outside.insert(outside.end(), line.begin() + first + length + 2, line.end());
        const Conditions parts{
            .sets = {{{line[first], line[first + length + 1]}, {shape.allDigits() ^ fillingDigits(shape)}},
                     {inside, {filling}},
                     {outside, {fillingDigits(shape) ^ filling}}}};
        Candidates left = candidates;
        if (Narrower narrower(left); parts.narrow(narrower))
            return true;
    }
    return false;
}

QStringList fillingsLeft(const Layout& layout, const Constraint& sandwich, const Candidates& candidates,
                         int most) {
    const Shape& shape = layout.shape();
    constexpr std::size_t mostTried = 300;
    QStringList texts;
    for (int length = 0; length <= shape.size() - 2; ++length)
        for (const Digits filling :
             setsThatSum(fillingDigits(shape), length, *sandwich.clue().value, mostTried))
            if (texts.size() < most && fillingFits(shape, sandwich.clue().cells, filling, candidates))
                texts.append(length == 0 ? Tr::tr("nothing") : sumText(listOfDigits(filling)));
    return texts;
}

QString explainSandwich(const Loss& loss) {
    constexpr int mostNamed = 4;
    const Shape& shape = loss.layout.shape();
    const int sum = *loss.clue().value;
    if (sum == 0)
        return Tr::tr("Nothing lies between the 1 and the %1, so they are neighbours.").arg(shape.size());
    if (const QStringList fillings =
            fillingsLeft(loss.layout, loss.constraint, loss.candidates, mostNamed + 1);
        !fillings.isEmpty() && fillings.size() <= mostNamed)
        return Tr::tr("Between the 1 and the %1 there can only be %2.")
            .arg(shape.size())
            .arg(fillings.join(Tr::tr(", or ")));
    Digits lengths = 0;
    for (int length = 1; length <= shape.size() - 2; ++length)
        lengths |= canSum(fillingDigits(shape), length, sum) ? only(length) : 0;
    return Tr::tr("A sum of %1 between the 1 and the %2 takes %3 cells.")
        .arg(sum)
        .arg(shape.size())
        .arg(digitsText(lengths));
}

/// One for each row and each column.
Clues drawSandwiches(const Layout& layout, const Solution& solution, Dice&) {
    const Shape& shape = layout.shape();
    Clues clues;
    for (int line = 0; line < shape.size(); ++line)
        for (const Cells& cells : {rayFrom(shape, line, 0, 0, 1), rayFrom(shape, 0, line, 1, 0)}) {
            int sum = 0;
            bool inside = false;
            for (const int cell : cells) {
                const bool isCrust = !(only(solution[cell]) & fillingDigits(shape));
                sum += inside && !isCrust ? solution[cell] : 0;
                inside ^= isCrust;
            }
            clues.push_back({&sandwiches, cells, sum});
        }
    return clues;
}

} // namespace

constinit const ConstraintKind sandwiches{
    .id = "sandwich",
    .title = Tr::noop("sandwich sums"),
    .noun = Tr::noop("sandwich"),
    .sentence = Tr::noop("A plain number outside the grid is the sum of the digits between the lowest and "
                         "the highest of its line."),
    .synonyms = Tr::noop("between 1 and 9"),
    .gesture = Gesture::Side,
    .value = {.noun = Tr::noop("sum"),
              .range = [](const Shape& shape,
                          const Cells&) { return std::pair(0, sumOfDigits(fillingDigits(shape))); }},
    .state = stateSandwich,
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return outsideNumber(shape, clue, Graphic::Type::Text);
    },
    .name = [](const Shape& shape, const Clue& clue) { return outsideName(shape, clue, Tr::tr("sandwich")); },
    .explain = explainSandwich,
    .combinations = fillingsLeft,
    .random = {"sandwich", drawSandwiches},
};

} // namespace puzzlebench::sudoku
