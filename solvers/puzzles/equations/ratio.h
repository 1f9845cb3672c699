#pragma once

#include "solvers/puzzles/equations/comparison.h"

namespace puzzlebench::equations {

template <class Whole>
Whole narrowed(const BigInt& number) {
    if constexpr (std::is_same_v<Whole, BigInt>)
        return number;
    else
        return toInt64(number);
}

/// Never reduced, so that both parts are polynomials in the words.
template <class Whole>
struct Ratio {
    Whole numerator{};
    Whole denominator{};

    /// Leaves 0 / 0 where the exponent is no whole number.
    void raiseTo(const Ratio& exponent) {
        if (exponent.denominator == 0 || exponent.numerator % exponent.denominator != 0) {
            *this = {};
            return;
        }
        const BigInt times = Whole(exponent.numerator / exponent.denominator);
        if (times < 0)
            std::swap(numerator, denominator);
        for (Whole* part : {&numerator, &denominator}) {
            BigInt power = *part;
            mpz_pow_ui(power.get_mpz_t(), power.get_mpz_t(), static_cast<unsigned>(toUint64(abs(times))));
            *part = narrowed<Whole>(power);
        }
    }

    void apply(char operation, const Ratio& right) {
        if (operation == '^') {
            raiseTo(right);
            return;
        }
        if (operation == '/') {
            numerator *= right.denominator;
            denominator *= right.numerator;
            return;
        }
        numerator *= operation == '*' ? right.numerator : right.denominator;
        if (operation == '+')
            numerator += right.numerator * denominator;
        else if (operation == '-')
            numerator -= right.numerator * denominator;
        denominator *= right.denominator;
    }
};

/// No part of a Ratio that working out the comparison meets is further from 0 than this.
BigInt largestValue(const Comparison& comparison, const Equations& puzzle);

} // namespace puzzlebench::equations
