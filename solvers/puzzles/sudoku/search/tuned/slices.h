#pragma once

// 256 positions side by side, turned by a quarter: a slice holds one mark of every position.
//
//                       lane 0  1  2       255
//     slice   0   1 in r1c1 [1][0][1] ... [1]      A lane is one position, top to bottom.
//     slice   1   1 in r1c2 [0][1][1] ... [0]      A rule is plain logic on whole slices, with no
//        ...                                       branch, shift or table, so one instruction applies
//     slice 728   9 in r9c9 [1][1][0] ... [0]      it to all the lanes.
//
// The 23 KB of slices stay in the first-level cache.

#include "solvers/puzzles/sudoku/search/tuned/marks.h"

namespace puzzlebench::sudoku::tuned {

inline constexpr int laneCount = 256;

/// A bit for each lane. The compiler maps it to the widest registers that the function may use. Classes that
/// hold slices state their alignment, since the portable code would settle for less than AVX needs.
using Slice = std::uint64_t __attribute__((vector_size(laneCount / 8)));

inline bool isSet(const Slice& slice, std::size_t lane) {
    return (slice[lane / 64] >> (lane % 64) & 1) != 0;
}

using Nine = std::array<Slice, 9>;
using Offsets = std::array<std::size_t, 9>;

/// From the slice of a box's corner to its nine cells, and from the slice of a cell's 1 to its nine digits.
inline constexpr Offsets ofBox{0, 1, 2, 9, 10, 11, 18, 19, 20};
inline constexpr Offsets ofCell{0, 81, 162, 243, 324, 405, 486, 567, 648};
inline constexpr Offsets cornerOfBox{0, 3, 6, 27, 30, 33, 54, 57, 60};

/// In which lanes at least one, and at least two, of some slices are set.
struct Tally {
    Slice once;
    Slice twice;
};

inline Tally tally(const Slice& a, const Slice& b, const Slice& c) {
    return {a | b | c, (a & b) | ((a | b) & c)};
}

inline Tally tally(const Nine& nine) {
    const Tally a = tally(nine[0], nine[1], nine[2]);
    const Tally b = tally(nine[3], nine[4], nine[5]);
    const Tally c = tally(nine[6], nine[7], nine[8]);
    const Tally across = tally(a.once, b.once, c.once);
    return {across.once, across.twice | a.twice | b.twice | c.twice};
}

inline Nine gather(const Slice* first, const Offsets& offsets) {
    Nine nine;
    for (std::size_t i = 0; i < 9; ++i)
        nine[i] = first[offsets[i]];
    return nine;
}

/// Something for each of a box's three rows and three columns.
struct BoxLines {
    std::array<Slice, 3> rows;
    std::array<Slice, 3> columns;
};

/// The lines of a box in which any of its nine cells is set.
inline BoxLines linesOf(const Nine& cells) {
    return {{cells[0] | cells[1] | cells[2], cells[3] | cells[4] | cells[5], cells[6] | cells[7] | cells[8]},
            {cells[0] | cells[3] | cells[6], cells[1] | cells[4] | cells[7], cells[2] | cells[5] | cells[8]}};
}

class alignas(64) Slices {
public:
    /// Positions go in and out while the slices are turned back.
    void put(std::size_t lane, const Marks& marks) {
        Slice* first = &slices_[lane % 64];
        for (std::size_t word = 0; word < Marks::wordCount; ++word)
            first[64 * word][lane / 64] = marks.words[word];
    }
    void get(std::size_t lane, Marks& marks) const {
        const Slice* first = &slices_[lane % 64];
        for (std::size_t word = 0; word < Marks::wordCount; ++word)
            marks.words[word] = first[64 * word][lane / 64];
    }

    /// Turns positions into slices, or slices back: it transposes each square of 64 × 64 bits.
    void turn() {
#pragma GCC unroll 1
        for (Slice* square = slices_.data(); square != slices_.data() + slices_.size(); square += 64) {
#pragma GCC unroll 1
            for (int row = 0; row < 8; ++row)
                exchangeAmongEight<8>(square + row);
#pragma GCC unroll 1
            for (int row = 0; row < 64; row += 8)
                exchangeAmongEight<1>(square + row);
        }
    }

    /// The first of a cell's marks, or of a box's where the cell is its corner; see ofCell and ofBox.
    Slice* at(std::size_t cell, std::size_t digit) { return &slices_[digit * cellCount + cell]; }
    /// Marks::note, bit by bit.
    Slice* note() { return &slices_[Marks::noteBit]; }

private:
    /// Of each two neighbouring blocks of bits, exchanges the upper in one row with the lower in the other.
    template <int Width>
    static void exchange(Slice& one, Slice& other) {
        constexpr std::uint64_t lowerBlocks = ~std::uint64_t{0} / ((std::uint64_t{1} << Width) + 1);
        const Slice differing = (one >> Width ^ other) & lowerBlocks;
        other ^= differing;
        one ^= differing << Width;
    }

    template <int Apart, int Step>
    static void exchangeRows(Slice* first) {
        for (int row = 0; row < 8; ++row)
            if ((row & Apart) == 0)
                exchange<Apart * Step>(first[row * Step], first[(row + Apart) * Step]);
    }

    /// Three of the transposition's six stages, on eight rows that fit the registers.
    template <int Step>
    static void exchangeAmongEight(Slice* first) {
        exchangeRows<4, Step>(first);
        exchangeRows<2, Step>(first);
        exchangeRows<1, Step>(first);
    }

    std::array<Slice, 64 * Marks::wordCount> slices_{};
};

} // namespace puzzlebench::sudoku::tuned
