#include "solvers/core/base/dice.h"

#include <algorithm>

namespace puzzlebench {

BigInt Dice::below(const BigInt& bound) {
    const std::size_t bits = mpz_sizeinbase(bound.get_mpz_t(), 2);
    std::vector<std::uint64_t> words((bits + 63) / 64);
    BigInt number = bound;
    while (number >= bound) {
        std::ranges::generate(words, std::ref(engine_));
        words.back() &= ~std::uint64_t{0} >> (64 * words.size() - bits);
        mpz_import(number.get_mpz_t(), words.size(), -1, sizeof(std::uint64_t), 0, 0, words.data());
    }
    return number;
}

} // namespace puzzlebench
