#include "solvers/puzzles/equations/magnitude.h"

#include <algorithm>
#include <cmath>

namespace puzzlebench::equations {
namespace {

/// Logarithms to base 2, and never below 0, so that no part of a side is larger than the whole.
struct Magnitude {
    double numerator = 0;
    double denominator = 0;
    bool mayBeNegative = false;
};

/// The logarithm of a sum, from those of its terms.
double logOfSum(double one, double other) {
    const double larger = std::max(one, other);
    return larger + std::log2(1 + std::exp2(std::min(one, other) - larger));
}

Magnitude magnitudeAfter(char operation, const Magnitude& left, const Magnitude& right) {
    const auto [a, b, leftNegative] = left;
    const auto [c, d, rightNegative] = right;
    const bool negative = leftNegative || rightNegative;
    switch (operation) {
    case '*':
        return {a + c, b + d, negative};
    case '/':
        return {a + d, b + c, negative};
    case '^':
        // A negative exponent turns the fraction over.
        return {(rightNegative ? std::max(a, b) : a) * std::exp2(c),
                (rightNegative ? std::max(a, b) : b) * std::exp2(c), leftNegative};
    default:
        return {logOfSum(a + d, c + b), b + d, negative || operation == '-'};
    }
}

} // namespace

bool hasPower(const Side& side) {
    return std::ranges::count(side.program, '^') > 0;
}

double mostBitsIn(const Side& side, int base, Value lowest, Value highest) {
    const auto extreme = static_cast<double>(std::max(-lowest, highest));
    const auto load = [&](std::size_t operand, Magnitude& magnitude) {
        const std::vector<Place>& places = side.operands[operand];
        // The first places settle the size, and any more could overflow.
        const std::size_t leading = std::min<std::size_t>(places.size(), 100);
        double value = 0;
        for (std::size_t at = 0; at < leading; ++at)
            value = value * base + (places[at].unknown == noUnknown ? places[at].digit : extreme);
        const auto more = static_cast<double>(places.size() - leading);
        magnitude = {std::log2(std::max(value + std::min(more, 1.0), 1.0)) + more * std::log2(base), 0,
                     lowest < 0 && !places.empty() && places.front().unknown != noUnknown};
    };
    const auto apply = [](char operation, Magnitude& left, const Magnitude& right) {
        constexpr double largestExponentBits = 60;
        if (operation == '^' && right.numerator > largestExponentBits)
            return false;
        left = magnitudeAfter(operation, left, right);
        return std::isfinite(left.numerator + left.denominator);
    };
    std::vector<Magnitude> stack;
    const Magnitude* whole = evaluate(side, stack, load, apply);
    return whole ? std::max(whole->numerator, whole->denominator) : std::numeric_limits<double>::infinity();
}

} // namespace puzzlebench::equations
