#include "solvers/puzzles/sudoku/constraints/kinds.h"

namespace puzzlebench::sudoku {
namespace {

Clue diagonalOf(const ConstraintKind& kind, const Shape& shape, bool rising) {
    return {&kind, rayFrom(shape, 0, rising ? shape.size() - 1 : 0, 1, rising ? -1 : 1)};
}

Graphics drawDiagonal(const Shape& shape, const Clue& clue) {
    const double side = shape.size();
    const double top = clue.cells.front() == 0 ? 0 : side;
    return {{.type = Graphic::Type::Line,
             .points = {{top, 0}, {side - top, side}},
             .stroke = 0xFF34BBE6,
             .width = 0.03}};
}

QString diagonalName(const Shape& shape, const Clue& clue) {
    return Tr::tr("the diagonal from %1").arg(cellNames(shape, {clue.cells.front()}));
}

} // namespace

constinit const ConstraintKind diagonals{
    .id = Tr::noop("diagonals"),
    .sentence = Tr::noop("Each diagonal holds every digit once."),
    .synonyms = Tr::noop("sudoku x"),
    .expand =
        [](const ClueContext& grid) {
            return Clues{diagonalOf(diagonals, grid.shape, false), diagonalOf(diagonals, grid.shape, true)};
        },
    .state = stateDifferent,
    .house = House::Type::ExtraLine,
    .draw = drawDiagonal,
    .name = diagonalName,
};

constinit const ConstraintKind risingDiagonal{
    .id = "rising-diagonal",
    .title = Tr::noop("rising diagonal"),
    .sentence = Tr::noop("The diagonal from the bottom left holds every digit once."),
    .synonyms = Tr::noop("positive"),
    .expand = [](const ClueContext& grid) { return Clues{diagonalOf(risingDiagonal, grid.shape, true)}; },
    .state = stateDifferent,
    .house = House::Type::ExtraLine,
    .draw = drawDiagonal,
    .name = diagonalName,
};

constinit const ConstraintKind fallingDiagonal{
    .id = "falling-diagonal",
    .title = Tr::noop("falling diagonal"),
    .sentence = Tr::noop("The diagonal from the top left holds every digit once."),
    .synonyms = Tr::noop("negative"),
    .expand = [](const ClueContext& grid) { return Clues{diagonalOf(fallingDiagonal, grid.shape, false)}; },
    .state = stateDifferent,
    .house = House::Type::ExtraLine,
    .draw = drawDiagonal,
    .name = diagonalName,
};

} // namespace puzzlebench::sudoku
