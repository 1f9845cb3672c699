#pragma once

#include <cstdint>
#include <span>

namespace puzzlebench::sudoku::tuned {

inline constexpr int laneCount = 256;

/// A bit for each lane. The compiler maps it to the widest registers that the function may use. Classes that
/// hold slices state their alignment, since the portable code would settle for less than AVX needs.
using Slice = std::uint64_t __attribute__((vector_size(laneCount / 8)));

inline bool isSet(const Slice& slice, std::size_t lane) {
    return (slice[lane / 64] >> (lane % 64) & 1) != 0;
}

/// Of each two neighbouring blocks of bits, exchanges the upper in one row with the lower in the other.
template <int Width>
void exchange(Slice& one, Slice& other) {
    constexpr std::uint64_t lowerBlocks = ~std::uint64_t{0} / ((std::uint64_t{1} << Width) + 1);
    const Slice differing = (one >> Width ^ other) & lowerBlocks;
    other ^= differing;
    one ^= differing << Width;
}

template <int Apart, int Step>
void exchangeRows(Slice* first) {
    for (int row = 0; row < 8; ++row)
        if ((row & Apart) == 0)
            exchange<Apart * Step>(first[row * Step], first[(row + Apart) * Step]);
}

/// Three of the transposition's six stages, on eight rows that fit the registers.
template <int Step>
void exchangeAmongEight(Slice* first) {
    exchangeRows<4, Step>(first);
    exchangeRows<2, Step>(first);
    exchangeRows<1, Step>(first);
}

/// Turns positions into slices, or slices back: it transposes each square of 64 × 64 bits.
inline void transpose(std::span<Slice> slices) {
#pragma GCC unroll 1
    for (Slice* square = slices.data(); square != slices.data() + slices.size(); square += 64) {
#pragma GCC unroll 1
        for (int row = 0; row < 8; ++row)
            exchangeAmongEight<8>(square + row);
#pragma GCC unroll 1
        for (int row = 0; row < 64; row += 8)
            exchangeAmongEight<1>(square + row);
    }
}

} // namespace puzzlebench::sudoku::tuned
