// Anti-king and anti-knight: equal digits are never a move of that chess piece apart.

#include "solvers/puzzles/sudoku/constraints/kinds.h"

#include <numeric>

namespace puzzlebench::sudoku {
namespace {

Clues wholeGrid(const ConstraintKind& kind, const Shape& shape) {
    Cells cells(shape.cells());
    std::iota(cells.begin(), cells.end(), 0);
    return {{&kind, cells}};
}

/// So many rows down, and so many columns to either side.
void differApart(Conditions& rule, int rows, int columns) {
    const Shape& shape = rule.shape;
    for (int cell = 0; cell < shape.cells(); ++cell)
        for (const int column : {shape.column(cell) - columns, shape.column(cell) + columns})
            if (shape.contains(shape.row(cell) + rows, column))
                rule.requireDifferent({cell, shape.cell(shape.row(cell) + rows, column)});
}

QString movesName(const Shape&, const Clue&) {
    return Tr::tr("the moves");
}

} // namespace

constinit const ConstraintKind antiKing{
    .id = Tr::noop("anti-king"),
    .sentence = Tr::noop("♚ Equal digits never touch, not even at a corner."),
    .synonyms = Tr::noop("chess"),
    .expand = [](const ClueContext& grid) { return wholeGrid(antiKing, grid.shape); },
    // The king's other moves stay in a row or a column.
    .state = [](Conditions& rule, const Clue&, const ClueContext&) { differApart(rule, 1, 1); },
    .sign = "♚",
    .name = movesName,
};

constinit const ConstraintKind antiKnight{
    .id = Tr::noop("anti-knight"),
    .sentence = Tr::noop("♞ Equal digits are never a knight's move apart."),
    .shared = {&antiKing, Tr::noop("♚ ♞ Equal digits never touch, and are never a knight's move apart.")},
    .synonyms = Tr::noop("chess"),
    .expand = [](const ClueContext& grid) { return wholeGrid(antiKnight, grid.shape); },
    .state =
        [](Conditions& rule, const Clue&, const ClueContext&) {
            differApart(rule, 1, 2);
            differApart(rule, 2, 1);
        },
    .sign = "♞",
    .name = movesName,
};

} // namespace puzzlebench::sudoku
