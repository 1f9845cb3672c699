#pragma once

#include "solvers/core/base/big_int.h"

#include <random>

namespace puzzlebench {

/// Random numbers that are the same for a seed on every platform. The standard fixes its engines, but not its
/// distributions or its shuffle.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    /// From 0 to `sides - 1`. The bias is below one in 2^32.
    int roll(int sides) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(sides)); }
    /// From 0 to `bound - 1`, all exactly as likely. The bound must be positive.
    BigInt below(const BigInt& bound);

    template <class Items>
    void shuffle(Items& items) {
        for (int last = static_cast<int>(std::ssize(items)) - 1; last > 0; --last)
            std::swap(items[last], items[roll(last + 1)]);
    }

private:
    std::mt19937_64 engine_;
};

} // namespace puzzlebench
