#pragma once

// One 9 × 9 position as 729 bits, 81 for each digit:
//
//     bit   0 ........ 80 | 81 ....... 161 |  ...  | 648 ...... 728 | spare, to 767
//           r1c1     r9c9 | r1c1      r9c9 |       | r1c1      r9c9 |
//           may hold a 1  | may hold a 2   |       | may hold a 9   |
//
// In this folder cells and digits count from 0.

#include <array>
#include <bit>
#include <cstdint>

namespace puzzlebench::sudoku::tuned {

inline constexpr int digitCount = 9;
inline constexpr int cellCount = 81;

/// Cells 0 to 63 in the first word, and 64 to 80 in the second.
struct CellSet {
    std::array<std::uint64_t, 2> words{};

    static constexpr CellSet all() { return {~std::uint64_t{0}, (std::uint64_t{1} << 17) - 1}; }

    constexpr CellSet operator&(CellSet other) const {
        return {words[0] & other.words[0], words[1] & other.words[1]};
    }
    constexpr CellSet operator|(CellSet other) const {
        return {words[0] | other.words[0], words[1] | other.words[1]};
    }
    constexpr CellSet without(CellSet other) const {
        return {words[0] & ~other.words[0], words[1] & ~other.words[1]};
    }
    constexpr int size() const { return std::popcount(words[0]) + std::popcount(words[1]); }
    constexpr int first() const {
        return words[0] ? std::countr_zero(words[0]) : 64 + std::countr_zero(words[1]);
    }
    constexpr void add(int cell) { words[cell / 64] |= std::uint64_t{1} << (cell % 64); }
};

/// A character for each cell: 1 to 9, or 0 or a full stop for a blank.
using Text = std::array<char, cellCount>;

struct Marks {
    static constexpr int wordCount = 12;
    static constexpr int noteBit = 736;

    std::array<std::uint64_t, wordCount> words;

    /// A given has its one mark, and a blank all nine.
    static Marks fromText(const char* text);
    /// Every cell must have one mark.
    Text toText() const;

    static constexpr unsigned bitOf(int cell, int digit) { return digit * cellCount + cell; }
    bool has(int cell, int digit) const {
        return (words[bitOf(cell, digit) / 64] >> (bitOf(cell, digit) % 64) & 1) != 0;
    }
    void add(int cell, int digit) {
        words[bitOf(cell, digit) / 64] |= std::uint64_t{1} << (bitOf(cell, digit) % 64);
    }
    void remove(int cell, int digit) {
        words[bitOf(cell, digit) / 64] &= ~(std::uint64_t{1} << (bitOf(cell, digit) % 64));
    }

    unsigned digitsOf(int cell) const {
        unsigned digits = 0;
        for (int digit = 0; digit < digitCount; ++digit)
            digits |= (has(cell, digit) ? 1U : 0U) << digit;
        return digits;
    }
    /// A number below 128 that travels with the position, in bits that no mark needs.
    int note() const { return static_cast<int>(words[noteBit / 64] >> (noteBit % 64) & 127); }

    CellSet cellsOf(int digit) const {
        return CellSet{wordAt(bitOf(0, digit)), wordAt(bitOf(64, digit))} & CellSet::all();
    }
    void addAll(int digit, CellSet cells) {
        addWordAt(bitOf(0, digit), cells.words[0]);
        addWordAt(bitOf(64, digit), cells.words[1]);
    }

private:
    std::uint64_t wordAt(unsigned bit) const {
        const std::uint64_t next = bit / 64 + 1 < wordCount ? words[bit / 64 + 1] : 0;
        return words[bit / 64] >> (bit % 64) | next << 1 << (63 - bit % 64);
    }
    void addWordAt(unsigned bit, std::uint64_t word) {
        words[bit / 64] |= word << (bit % 64);
        if (bit / 64 + 1 < wordCount)
            words[bit / 64 + 1] |= word >> 1 >> (63 - bit % 64);
    }
};

} // namespace puzzlebench::sudoku::tuned
