#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace puzzlebench::equations {

/// Bounds on a value. Every result is widened past any rounding error, so the true value is never outside.
struct Interval {
    static constexpr double infinity = std::numeric_limits<double>::infinity();

    double low = -infinity;
    double high = infinity;

    /// Gives up on bounds so large that a product of two could overflow.
    static Interval around(double least, double most) {
        constexpr double largest = 1e150;
        constexpr double slack = 1e-13;
        constexpr double smallest = 1e-150;
        if (std::abs(least) < largest && std::abs(most) < largest)
            return {least - std::abs(least) * slack - smallest, most + std::abs(most) * slack + smallest};
        return {};
    }

    bool hasZero() const { return low <= 0 && high >= 0; }

    Interval power(const Interval& exponent) const {
        const double top = std::max(-low, high);
        if (low <= 0 && exponent.low <= 0)
            return {};
        const double bottom = low > 0 ? low : top;
        const auto [least, most] =
            std::minmax({std::pow(bottom, exponent.low), std::pow(bottom, exponent.high),
                         std::pow(top, exponent.low), std::pow(top, exponent.high)});
        return around(low > 0 ? least : -most, most);
    }

    Interval apply(char operation, const Interval& right) const {
        if (high == infinity || right.high == infinity)
            return {};
        if (operation == '^')
            return power(right);
        if (operation == '+')
            return around(low + right.low, high + right.high);
        if (operation == '-')
            return around(low - right.high, high - right.low);
        if (operation == '/' && right.hasZero())
            return {};
        const double one = operation == '*' ? right.low : 1 / right.low;
        const double other = operation == '*' ? right.high : 1 / right.high;
        const auto [least, most] = std::minmax({low * one, low * other, high * one, high * other});
        return around(least, most);
    }
};

} // namespace puzzlebench::equations
