#pragma once

#include "solvers/puzzles/equations/puzzle.h"

namespace puzzlebench::equations {

using Fraction = mpq_class;

/// False where the power has no value: the exponent is not whole, or it makes 0 a divisor. 0 ^ 0 is 1.
bool raiseTo(Fraction& number, const Fraction& exponent);

bool isFull(const Equation& equation, const Board& board);

/// Works out full equations exactly: in machine words, or in fractions of any size where those overflow.
class Calculator {
public:
    explicit Calculator(int base) : base_(base) {}

    bool holds(const Equation& equation, const Board& board);
    /// Empty where the side has no value, as when it divides by zero.
    std::optional<Fraction> valueOf(const Side& side, const Board& board);

private:
    /// Not in lowest terms, and with a positive denominator.
    struct Small {
        Value numerator;
        Value denominator;
    };

    std::optional<Small> smallValueOf(const Side& side, const Board& board);
    bool related(const Side& left, char relation, const Side& right, const Board& board);

    int base_;
    std::vector<Small> smallStack_;
    std::vector<Fraction> stack_;
};

} // namespace puzzlebench::equations
