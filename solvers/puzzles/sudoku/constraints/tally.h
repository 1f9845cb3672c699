#pragma once

#include "solvers/puzzles/sudoku/model/conditions.h"
#include "solvers/puzzles/sudoku/model/sums.h"

namespace puzzlebench::sudoku {

/// Different digits that are being added up, as part of an automaton's state. In a small grid it knows the
/// digits themselves, which narrows much better; in a large one, those states would be too many.
class Tally {
public:
    Tally(const Shape& shape, Automaton::State state) : knowsDigits_(shape.size() <= 9), state_(state) {}

    int sum() const {
        return knowsDigits_ ? sumOfDigits(static_cast<Digits>(state_)) : static_cast<int>(state_);
    }
    /// Empty where the digit is known to repeat, or would take the sum past `most`.
    std::optional<Automaton::State> with(int digit, int most) const {
        if (sum() + digit > most || (knowsDigits_ && (state_ & only(digit))))
            return std::nullopt;
        return knowsDigits_ ? state_ | only(digit) : state_ + digit;
    }

private:
    bool knowsDigits_;
    Automaton::State state_;
};

} // namespace puzzlebench::sudoku
