#include "solvers/puzzles/sudoku/model/grid.h"

#include <algorithm>

namespace puzzlebench::sudoku {

Cells clashingCells(const Layout& layout, const Board& board) {
    Cells violating;
    if (!layout.valueConstraints().empty()) {
        std::vector<int> digits(layout.shape().cells());
        std::ranges::transform(std::span(board).first(digits.size()), digits.begin(), digitIn);
        for (const Constraint* constraint : layout.valueConstraints())
            std::ranges::copy(constraint->violations(digits), std::back_inserter(violating));
    }
    Cells cells;
    for (int cell = 0; cell < layout.shape().cells(); ++cell) {
        const int digit = digitIn(board[cell]);
        const auto repeats = [&](int peer) { return digitIn(board[peer]) == digit; };
        if (digit != 0 &&
            (std::ranges::any_of(layout.peers(cell), repeats) || std::ranges::count(violating, cell) > 0))
            cells.push_back(cell);
    }
    return cells;
}

UnusedDigits::UnusedDigits(const Layout& layout, const Board& board)
    : layout_(layout),

      digits_(layout.shape().cells()),
      unused_(layout.houses().size(), layout.shape().allDigits()) {
    for (int cell = 0; cell < layout.shape().cells(); ++cell) {
        onlyHouses_ &= layout.loosePeers(cell).empty() && layout.valueConstraintsAt(cell).empty();
        if (const int digit = digitIn(board[cell]))
            take(cell, digit);
    }
}

Digits UnusedDigits::allowedByConstraints(int cell) const {
    Digits digits = layout_.shape().allDigits();
    for (const int constraint : layout_.valueConstraintsAt(cell))
        digits &= layout_.valueConstraints()[constraint]->digitsFor(cell, digits_);
    for (const int peer : layout_.loosePeers(cell))
        if (digits_[peer] != 0)
            digits &= ~only(digits_[peer]);
    return digits;
}

} // namespace puzzlebench::sudoku
