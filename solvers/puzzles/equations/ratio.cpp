#include "solvers/puzzles/equations/ratio.h"

#include "solvers/puzzles/equations/magnitude.h"

namespace puzzlebench::equations {
namespace {

BigInt largestValue(const Linear<BigInt>& sum, const Equations& puzzle) {
    const Value extreme = std::max({-puzzle.lowest(), puzzle.highest(), Value{1}});
    BigInt largest = abs(sum.constant);
    for (const auto& [unknown, weight] : sum.terms)
        largest += abs(weight) * extreme;
    return largest;
}

} // namespace

BigInt largestValue(const Comparison& comparison, const Equations& puzzle) {
    if (comparison.linear)
        return largestValue(*comparison.linear, puzzle);
    if (hasPower(comparison.difference)) {
        constexpr double spare = 2;
        const double bits =
            mostBitsIn(comparison.difference, puzzle.base(), puzzle.lowest(), puzzle.highest());
        return BigInt(1) << static_cast<mp_bitcnt_t>(bits + spare);
    }
    const auto load = [&](std::size_t operand, Ratio<BigInt>& ratio) {
        ratio = {largestValue(comparison.words[operand], puzzle) + 1, 1};
    };
    const auto apply = [](char operation, Ratio<BigInt>& left, const Ratio<BigInt>& right) {
        left.apply(operation == '-' ? '+' : operation, right);
        return true;
    };
    std::vector<Ratio<BigInt>> stack;
    const Ratio<BigInt>& largest = *evaluate(comparison.difference, stack, load, apply);
    return std::max(largest.numerator, largest.denominator);
}

} // namespace puzzlebench::equations
