#include "solvers/sudoku/grid.h"

#include <algorithm>

namespace puzzlebench::sudoku {

std::optional<Shape> Shape::forSize(qsizetype size) {
    if (size > largestSize)
        return std::nullopt;
    for (int rows = 5; rows >= 2; --rows)
        if (size % rows == 0 && rows <= size / rows)
            return Shape{rows, static_cast<int>(size / rows)};
    return std::nullopt;
}

std::vector<int> clashingCells(const Shape& shape, const Board& board) {
    std::vector<Digits> seen(3 * shape.size());
    std::vector<Digits> twice(seen);
    const auto digitAt = [&](int cell) { return digitIn(board[cell]) ? only(digitIn(board[cell])) : 0; };
    for (int cell = 0; cell < shape.cells(); ++cell)
        for (const int house : shape.housesOf(cell)) {
            twice[house] |= seen[house] & digitAt(cell);
            seen[house] |= digitAt(cell);
        }
    std::vector<int> cells;
    for (int cell = 0; cell < shape.cells(); ++cell)
        if (std::ranges::any_of(shape.housesOf(cell),
                                [&](int house) { return twice[house] & digitAt(cell); }))
            cells.push_back(cell);
    return cells;
}

Unused::Unused(const Shape& shape, const Board& board) : unused_(3 * shape.size(), shape.allDigits()) {
    for (int cell = 0; cell < shape.cells(); ++cell) {
        houses_.push_back(shape.housesOf(cell));
        if (const int digit = digitIn(board[cell]))
            take(cell, digit);
    }
}

} // namespace puzzlebench::sudoku
