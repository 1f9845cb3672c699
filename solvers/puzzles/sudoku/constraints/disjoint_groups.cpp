#include "solvers/puzzles/sudoku/constraints/kinds.h"

#include <algorithm>

namespace puzzlebench::sudoku {

constinit const ConstraintKind disjointGroups{
    .id = "disjoint-groups",
    .title = Tr::noop("disjoint groups"),
    .noun = Tr::noop("disjoint group"),
    .sentence = Tr::noop("Cells at the same place in their boxes hold different digits."),
    .synonyms = Tr::noop("offset sets"),
    .expand =
        [](const ClueContext& grid) {
            Clues groups(grid.blocks.empty() ? 0 : grid.shape.size(), {&disjointGroups});
            for (std::size_t place = 0; place < groups.size(); ++place) {
                for (const Cells& block : grid.blocks)
                    groups[place].cells.push_back(block[place]);
                std::ranges::sort(groups[place].cells);
            }
            return groups;
        },
    .state = stateDifferent,
    .house = House::Type::ExtraBlock,
    .sign = "∷",
};

} // namespace puzzlebench::sudoku
