#include "solvers/puzzles/sudoku/constraints/kinds.h"

namespace puzzlebench::sudoku {

constinit const ConstraintKind extraRegions{
    .id = "extra-region",
    .title = Tr::noop("extra regions"),
    .noun = Tr::noop("extra region"),
    .sentence = Tr::noop("No digit repeats in a shaded region."),
    .synonyms = Tr::noop("all different"),
    .gesture = Gesture::Area,
    .leastCells = 2,
    .refusal = refuseTooManyCells,
    .state = stateDifferent,
    .house = House::Type::ExtraBlock,
    .draw = drawShaded,
};

constinit const ConstraintKind looseRegions{
    .id = "region",
    .title = Tr::noop("loose regions"),
    .noun = Tr::noop("region"),
    .sentence = Tr::noop("Each outlined region holds every digit once, even where it is in pieces."),
    .synonyms = Tr::noop("jigsaw scattered deconstruction"),
    .gesture = Gesture::Area,
    .refusal =
        [](const Shape& shape, const Clue& clue) {
            return std::ssize(clue.cells) == shape.size()
                       ? QString()
                       : Tr::tr("a region has %1 cells, not %2").arg(shape.size()).arg(clue.cells.size());
        },
    .state = stateDifferent,
    .house = House::Type::ExtraBlock,
    .standsForBox = true,
    .draw = [](const Shape&, const Clue& clue) -> Graphics {
        return {{.type = Graphic::Type::Outline, .cells = clue.cells}};
    },
};

} // namespace puzzlebench::sudoku
