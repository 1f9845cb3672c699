#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/random_clues.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

namespace puzzlebench::sudoku {
namespace {

int germanGap(const Shape& shape) {
    return (shape.size() + 1) / 2;
}

} // namespace

constinit const ConstraintKind whispers{
    .id = "whisper",
    .title = Tr::noop("whispers"),
    .noun = Tr::noop("whisper line"),
    .sentence = Tr::noop("Neighbours on a whisper line differ by at least its number, or 5 in a 9 × 9."),
    .synonyms = Tr::noop("german dutch green orange"),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .value = {.noun = Tr::noop("least difference"), .range = differences, .usual = germanGap},
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            rule.requireAlong(clue.cells,
                              [&](int one, int other) { return std::abs(one - other) >= *clue.value; });
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        const bool dutch = clue.value == germanGap(shape) - 1;
        return withUnusualValue(shape, clue,
                                {lineThrough(shape, clue.cells, dutch ? 0xFFFFB852 : 0xFF7BE67B, 0.18)});
    },
    .letter = 'W',
    .explain = [](const Loss& loss) -> QString {
        return explainByPartner(loss, Tr::tr("%2 and %3 differ by at least %1").arg(*loss.clue().value));
    },
    .random = {"whisper",
               [](const Layout& layout, const Solution& solution, Dice& dice) {
                   return randomLines(whispers, layout, solution, dice, [&](const std::vector<int>& digits) {
                       return digits.size() < 2 || std::abs(digits.back() - digits[digits.size() - 2]) >=
                                                       germanGap(layout.shape());
                   });
               }},
};

} // namespace puzzlebench::sudoku
