#pragma once

#include "solvers/puzzles/sudoku/logic/deduction.h"

namespace puzzlebench::sudoku::logic {

/// A grid part of the way to its solution. It may be wrong. The layout must outlive it.
class Position {
public:
    /// `allowed` is as Sudoku::allowed(): a cell with one digit is a given. Only where the puzzle is known to
    /// be `unique` may a step rest on that.
    Position(const Layout& layout, std::vector<Digits> allowed, bool unique);

    const Layout& layout() const { return *layout_; }
    bool unique() const { return unique_; }
    Digits allowed(int cell) const { return allowed_[cell]; }
    /// For each cell; 0 for a blank.
    const std::vector<int>& digits() const { return digits_; }
    /// For each cell; none for a filled one.
    const std::vector<Digits>& candidates() const { return candidates_; }
    int blanks() const { return blanks_; }
    /// Whether it is plain to see that it has no solution: digits clash, a constraint is full and violated, a
    /// blank has no candidate, or a house has no place for a digit.
    bool isBroken() const;

    /// Also takes the digit from the cell's peers. A filled cell stays as it is.
    void place(int cell, int digit);
    /// Narrows a cell to the player's pencil marks.
    void keep(int cell, Digits digits) { candidates_[cell] &= digits; }
    void apply(const Deduction& deduction);

private:
    const Layout* layout_;
    std::vector<Digits> allowed_;
    std::vector<int> digits_;
    std::vector<Digits> candidates_;
    int blanks_;
    bool unique_;
    bool clashes_ = false;
};

} // namespace puzzlebench::sudoku::logic
