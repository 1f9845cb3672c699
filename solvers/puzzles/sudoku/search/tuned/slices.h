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

#include "solvers/puzzles/sudoku/search/tuned/lanes.h"
#include "solvers/puzzles/sudoku/search/tuned/marks.h"

namespace puzzlebench::sudoku::tuned {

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

    /// Turns positions into slices, or slices back.
    void turn() { transpose(slices_); }

    /// The first of a cell's marks, or of a box's where the cell is its corner; see ofCell and ofBox.
    Slice* at(std::size_t cell, std::size_t digit) { return &slices_[digit * cellCount + cell]; }
    /// Marks::note, bit by bit.
    Slice* note() { return &slices_[Marks::noteBit]; }

private:
    std::array<Slice, 64 * Marks::wordCount> slices_{};
};

} // namespace puzzlebench::sudoku::tuned
