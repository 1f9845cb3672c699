#include "solvers/puzzles/sudoku/logic/position.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {

Position::Position(const Layout& layout, std::vector<Digits> allowed, bool unique)
    : layout_(&layout),
      allowed_(std::move(allowed)),
      digits_(allowed_.size()),
      candidates_(allowed_),
      blanks_(layout.shape().cells()),
      unique_(unique) {
    for (int cell = 0; cell < layout.shape().cells(); ++cell)
        if (isSingle(allowed_[cell]))
            place(cell, lowest(allowed_[cell]));
}

bool Position::isBroken() const {
    const auto lacksDigit = [&](const House& house) {
        Digits possible = 0;
        for (const int cell : house.cells) {
            if (digits_[cell] == 0 && candidates_[cell] == 0)
                return true;
            possible |= digits_[cell] == 0 ? candidates_[cell] : only(digits_[cell]);
        }
        return possible != layout_->shape().allDigits();
    };
    const auto isFullAndViolated = [&](const Constraint* constraint) {
        return std::ranges::none_of(constraint->cells(), [&](int cell) { return digits_[cell] == 0; }) &&
               !constraint->violations(digits_).empty();
    };
    return clashes_ || std::ranges::any_of(layout_->houses(), lacksDigit) ||
           std::ranges::any_of(layout_->valueConstraints(), isFullAndViolated);
}

void Position::place(int cell, int digit) {
    if (digits_[cell] != 0)
        return;
    const Digits placed = only(digit);
    if (!(candidates_[cell] & placed))
        clashes_ |=
            std::ranges::any_of(layout_->peers(cell), [&](int peer) { return digits_[peer] == digit; });
    digits_[cell] = digit;
    candidates_[cell] = 0;
    --blanks_;
    for (const int peer : layout_->peers(cell))
        candidates_[peer] &= ~placed;
}

void Position::apply(const Deduction& deduction) {
    for (const auto [cell, digit] : deduction.eliminations)
        candidates_[cell] &= ~only(digit);
    for (const auto [cell, digit] : deduction.placements)
        place(cell, digit);
}

} // namespace puzzlebench::sudoku::logic
