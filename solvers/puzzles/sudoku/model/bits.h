#pragma once

#include "solvers/puzzles/sudoku/model/shape.h"

#include <iterator>

namespace puzzlebench::sudoku {

/// One digit or none.
constexpr bool isSettled(Digits digits) {
    return (digits & (digits - 1)) == 0;
}
constexpr bool isSingle(std::uint32_t bits) {
    return bits != 0 && (bits & (bits - 1)) == 0;
}
constexpr bool isPair(std::uint32_t bits) {
    return isSingle(bits & (bits - 1));
}

/// std::popcount is a library call unless the build is for one processor.
constexpr int countOf(std::uint32_t bits) {
    bits -= bits >> 1 & 0x55555555U;
    bits = (bits & 0x33333333U) + (bits >> 2 & 0x33333333U);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24);
}

/// The digits from one to the other, both included; none where they are the wrong way round.
constexpr Digits digitsFromTo(int least, int most) {
    least = least < 1 ? 1 : least;
    most = most > Shape::largestSize ? Shape::largestSize : most;
    return least > most ? 0 : only(most + 1) - only(least);
}

/// A range over the set bits of a word, numbered from `First`.
template <int First>
class Bits {
public:
    constexpr explicit Bits(std::uint32_t bits) : rest_(bits) {}

    constexpr Bits begin() const { return *this; }
    constexpr std::default_sentinel_t end() const { return {}; }
    constexpr int operator*() const { return std::countr_zero(rest_) + First; }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    constexpr bool operator==(std::default_sentinel_t) const { return rest_ == 0; }

private:
    std::uint32_t rest_;
};

constexpr Bits<1> eachDigit(Digits digits) {
    return Bits<1>(digits);
}
constexpr Bits<0> eachBit(std::uint32_t bits) {
    return Bits<0>(bits);
}

} // namespace puzzlebench::sudoku
