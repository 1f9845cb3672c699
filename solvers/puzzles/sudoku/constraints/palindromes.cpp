#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

namespace puzzlebench::sudoku {

constinit const ConstraintKind palindromes{
    .id = "palindrome",
    .title = Tr::noop("palindromes"),
    .noun = Tr::noop("palindrome"),
    .sentence = Tr::noop("A palindrome reads the same from either end."),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            for (std::size_t at = 0; at < clue.cells.size() / 2; ++at)
                rule.requirePair(clue.cells[at], clue.cells[clue.cells.size() - 1 - at], std::equal_to());
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return {lineThrough(shape, clue.cells, lightGrey, 0.25)};
    },
    .letter = 'P',
    .explain = [](const Loss& loss) -> QString {
        return explainByPartner(loss, Tr::tr("%1 and %2 mirror each other"));
    },
};

} // namespace puzzlebench::sudoku
