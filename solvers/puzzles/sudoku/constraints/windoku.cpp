#include "solvers/puzzles/sudoku/constraints/kinds.h"

namespace puzzlebench::sudoku {
namespace {

/// Windows are as large as boxes, and stand one cell from the rim and from each other.
Clues windowsOf(const ClueContext& grid) {
    const Shape& shape = grid.shape;
    const int side = shape.boxRows;
    Clues windows;
    for (int top = 1; top + side < shape.size(); top += side + 1)
        for (int left = 1; left + side < shape.size(); left += side + 1) {
            Clue& window = windows.emplace_back(Clue{&windoku});
            for (int at = 0; at < shape.size(); ++at)
                window.cells.push_back(shape.cell(top + at / side, left + at % side));
        }
    return windows;
}

} // namespace

constinit const ConstraintKind windoku{
    .id = Tr::noop("windoku"),
    .noun = Tr::noop("window"),
    .sentence = Tr::noop("Each shaded window holds every digit once."),
    .shared = {&diagonals, Tr::noop("Each diagonal and each shaded window holds every digit once.")},
    .synonyms = Tr::noop("hyper"),
    .refusal =
        [](const Shape& shape, const Clue&) {
            return shape.boxRows == shape.boxColumns
                       ? QString()
                       : Tr::tr("windoku needs square boxes, as in a grid of 4, 9, 16 or 25");
        },
    .expand = windowsOf,
    .state = stateDifferent,
    .house = House::Type::ExtraBlock,
    .draw = drawShaded,
};

} // namespace puzzlebench::sudoku
