#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

namespace puzzlebench::sudoku {

constinit const ConstraintKind zippers{
    .id = "zipper",
    .title = Tr::noop("zipper lines"),
    .noun = Tr::noop("zipper line"),
    .sentence =
        Tr::noop("Digits equally far from a zipper's middle have one sum, which a middle cell holds."),
    .synonyms = Tr::noop("lavender"),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            const Cells& path = clue.cells;
            std::vector<Cells> groups;
            if (path.size() % 2 == 1)
                groups.push_back({path[path.size() / 2]});
            for (std::size_t at = 0; at < path.size() / 2; ++at)
                groups.push_back({path[at], path[path.size() - 1 - at]});
            stateEqualSums(rule, groups);
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        constexpr Colour lavender = 0xFFCDB1EC;
        const std::size_t count = clue.cells.size();
        return {lineThrough(shape, clue.cells, lavender, 0.16),
                disc(centreOf(shape, {clue.cells[count / 2], clue.cells[(count - 1) / 2]}), 0.36, lavender)};
    },
    .letter = 'Z',
    .explain = explainBySum,
};

} // namespace puzzlebench::sudoku
