#include "solvers/puzzles/sudoku/model/grid.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

/// What the empty cells of a cage have to make up.
struct CageRest {
    Digits digits;
    int cells;
    int sum;
};

template <class Slots>
CageRest restOf(const Cage& cage, const Shape& shape, const Slots& board) {
    CageRest rest{shape.allDigits(), static_cast<int>(cage.cells.size()), cage.sum};
    for (const int cell : cage.cells)
        if (const int digit = digitIn(board[cell]))
            rest = {rest.digits & ~only(digit), rest.cells - 1, rest.sum - digit};
    return rest;
}

} // namespace

Cells clashingCells(const Layout& layout, const Board& board) {
    const auto missesSum = [&](const Cage& cage) {
        const CageRest rest = restOf(cage, layout.shape(), board);
        return !canSum(rest.digits, rest.cells, rest.sum);
    };
    Cells cells;
    for (int cell = 0; cell < layout.shape().cells(); ++cell) {
        const int digit = digitIn(board[cell]);
        const auto repeats = [&](int peer) { return digitIn(board[peer]) == digit; };
        const Cage* cage = layout.cageOf(cell);
        if (digit != 0 && (std::ranges::any_of(layout.peers(cell), repeats) || (cage && missesSum(*cage))))
            cells.push_back(cell);
    }
    return cells;
}

Unused::Unused(const Layout& layout, const Board& board)
    : layout_(layout),
      plain_(layout.variant().isPlain()),
      digits_(layout.shape().cells()),
      unused_(layout.houses().size(), layout.shape().allDigits()) {
    for (int cell = 0; cell < layout.shape().cells(); ++cell)
        if (const int digit = digitIn(board[cell]))
            take(cell, digit);
}

Digits Unused::allowedByVariant(int cell) const {
    Digits digits = layout_.shape().allDigits();
    if (const Cage* cage = layout_.cageOf(cell)) {
        const CageRest rest = restOf(*cage, layout_.shape(), digits_);
        digits = digitsThatSum(rest.digits, rest.cells, rest.sum);
    }
    for (const int peer : layout_.loosePeers(cell))
        if (digits_[peer] != 0)
            digits &= ~only(digits_[peer]);
    return digits;
}

} // namespace puzzlebench::sudoku
