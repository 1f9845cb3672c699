// Anti-king and anti-knight: equal digits are never a move of that chess piece apart.

#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pair_relation.h"

namespace puzzlebench::sudoku {
namespace {

/// So many rows down, and so many columns to either side.
using ChessMoves = std::initializer_list<std::pair<int, int>>;

PairRelation::Pairs cellsApart(const Shape& shape, ChessMoves moves) {
    PairRelation::Pairs pairs;
    for (const auto& [rows, columns] : moves)
        for (int cell = 0; cell < shape.cells() - rows * shape.size(); ++cell)
            for (const int column : {shape.column(cell) - columns, shape.column(cell) + columns})
                if (column >= 0 && column < shape.size())
                    pairs.emplace_back(cell, (shape.row(cell) + rows) * shape.size() + column);
    return pairs;
}

class DifferentByMove : public PairRelation {
public:
    DifferentByMove(const ConstraintKind& kind, const Shape& shape, ChessMoves moves)
        : PairRelation(kind, shape, cellsApart(shape, moves), std::not_equal_to()) {}

    QString name() const override { return Tr::tr("the moves"); }
    std::vector<Graphic> graphics() const override { return {}; }
};

/// The king's other moves stay in a row or a column.
Constraints makeKingsMoves(const Shape& shape) {
    return {std::make_shared<DifferentByMove>(antiKing, shape, ChessMoves{{1, 1}})};
}

Constraints makeKnightsMoves(const Shape& shape) {
    return {std::make_shared<DifferentByMove>(antiKnight, shape, ChessMoves{{1, 2}, {2, 1}})};
}

} // namespace

constinit const ConstraintKind antiKing{
    .id = Tr::noop("anti-king"),
    .sentence = Tr::noop("♚ Equal digits never touch, not even at a corner."),
    .gesture = Switch{makeKingsMoves},
};

constinit const ConstraintKind antiKnight{
    .id = Tr::noop("anti-knight"),
    .sentence = Tr::noop("♞ Equal digits are never a knight's move apart."),
    .shared = {&antiKing, Tr::noop("♚ ♞ Equal digits never touch, and are never a knight's move apart.")},
    .gesture = Switch{makeKnightsMoves},
};

} // namespace puzzlebench::sudoku
