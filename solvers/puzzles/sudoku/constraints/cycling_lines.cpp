// Entropic and modular lines.

#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

namespace puzzlebench::sudoku {
namespace {

/// Any `period` cells in a row are of different classes, so the classes come round in turn.
void stateCycle(Conditions& rule, const Cells& path, int period, const std::function<int(int)>& classOf) {
    for (int at = 0; at < std::ssize(path); ++at)
        for (int apart = 1; apart <= period && at + apart < std::ssize(path); ++apart)
            rule.requirePair(path[at], path[at + apart], [&](int one, int other) {
                return (classOf(one) == classOf(other)) == (apart == period);
            });
}

} // namespace

int entropyClass(const Shape& shape, int digit) {
    const int outer = (shape.size() + 1) / 3;
    return (digit > outer ? 1 : 0) + (digit > shape.size() - outer ? 1 : 0);
}

constinit const ConstraintKind entropicLines{
    .id = "entropic-line",
    .title = Tr::noop("entropic lines"),
    .noun = Tr::noop("entropic line"),
    .sentence =
        Tr::noop("Any three cells in a row on an entropic line hold a low, a middle and a high digit."),
    .synonyms = Tr::noop("entropy peach"),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            stateCycle(rule, clue.cells, 3, [&](int digit) { return entropyClass(rule.shape, digit); });
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return {lineThrough(shape, clue.cells, 0xFFFFCCAA, 0.18)};
    },
    .letter = 'E',
    .explain = [](const Loss& loss) -> QString {
        return explainByPartner(loss, Tr::tr("Low, middle and high come round in turn, which ties %1 to %2"));
    },
};

constinit const ConstraintKind modularLines{
    .id = "modular-line",
    .title = Tr::noop("modular lines"),
    .noun = Tr::noop("modular line"),
    .sentence = Tr::noop(
        "Along a modular line, the remainders of division by its number, or by 3, come round in turn."),
    .synonyms = Tr::noop("parity teal"),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .value = {.noun = Tr::noop("modulus"),
              .range = [](const Shape& shape, const Cells&) { return std::pair(2, shape.size()); },
              .usual = [](const Shape&) { return 3; }},
    .refusal = refuseValueOutOfRange,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            stateCycle(rule, clue.cells, *clue.value, [&](int digit) { return digit % *clue.value; });
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return withUnusualValue(shape, clue, {lineThrough(shape, clue.cells, 0xFF6CCFCF, 0.16)});
    },
    .letter = 'M',
    .explain = [](const Loss& loss) -> QString {
        return explainByPartner(loss, Tr::tr("The remainders come round in turn, which ties %1 to %2"));
    },
};

} // namespace puzzlebench::sudoku
