#pragma once

#include "solvers/core/run/step.h"
#include "solvers/puzzles/sudoku/model/layout.h"

namespace puzzlebench::sudoku {

/// The board opens with a slot for each cell, holding its digit (0 for none) and where that came from.
enum class Origin { Given, Entry, Forced, Guess };

constexpr Value slotValue(int digit, Origin origin) {
    return digit + 32 * static_cast<int>(origin);
}
constexpr int digitIn(Value slot) {
    return static_cast<int>(slot % 32);
}
constexpr Origin originIn(Value slot) {
    return static_cast<Origin>(slot / 32);
}

/// In reading order, the cells whose digit stands again in a peer, and those that violate a constraint.
Cells clashingCells(const Layout& layout, const Board& board);

/// The digits that each row, column, box or other house still lacks.
class UnusedDigits {
public:
    UnusedDigits(const Layout& layout, const Board& board);

    /// The digits that break no rule in an empty cell.
    Digits candidates(int cell) const {
        Digits digits = ~Digits{0};
        for (const int house : layout_.housesOf(cell))
            digits &= unused_[house];
        return onlyHouses_ ? digits : digits & allowedByConstraints(cell);
    }
    void take(int cell, int digit) {
        digits_[cell] = digit;
        for (const int house : layout_.housesOf(cell))
            unused_[house] &= ~only(digit);
    }
    void giveBack(int cell, int digit) {
        digits_[cell] = 0;
        for (const int house : layout_.housesOf(cell))
            unused_[house] |= only(digit);
    }

private:
    Digits allowedByConstraints(int cell) const;

    const Layout& layout_;
    bool onlyHouses_ = true;
    std::vector<int> digits_;
    std::vector<Digits> unused_;
};

} // namespace puzzlebench::sudoku
