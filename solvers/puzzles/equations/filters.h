#pragma once

#include "solvers/puzzles/equations/comparison.h"

#include <bit>

namespace puzzlebench::equations {

/// A set of a puzzle's numbers: bit k stands for its lowest number plus k.
using Numbers = std::uint64_t;

/// A step's values with a set as the fourth, for its caption and for the tray.
inline StepValues withSet(Numbers set, Value first = 0, Value second = 0) {
    return {first, second, 0, std::bit_cast<Value>(set)};
}

inline Numbers setOf(const Step& step) {
    return std::bit_cast<Numbers>(step.values[3]);
}

inline int lowestOf(Numbers numbers) {
    return std::countr_zero(numbers);
}

inline int highestOf(Numbers numbers) {
    return std::numeric_limits<Numbers>::digits - 1 - std::countl_zero(numbers);
}

/// What one comparison says about its unknowns, which are filled in a fixed order.
class Filter {
public:
    virtual ~Filter() = default;

    /// Drops candidates for the comparison's next unknown that cannot satisfy it. `filled` of its unknowns
    /// are on the board, and those after the next will take numbers from `unused`, of which there are enough,
    /// unless they are hidden digits.
    /// For the last unknown, exactly the right candidates remain.
    virtual Numbers narrow(std::size_t filled, Numbers candidates, Numbers unused, const Board& board) = 0;
};

/// `order` holds the comparison's unknowns, of which there is at least one.
std::unique_ptr<Filter> filterFor(const Comparison& comparison, const std::vector<int>& order,
                                  const Equations& puzzle, Monitor& monitor);

} // namespace puzzlebench::equations
