#pragma once

// Where to branch. A pair, which is a cell with two marks, scores a point for each of its digits and each of
// its two lines where that digit also stands outside the box, and another where it stands there in a pair:
// placing it then removes marks, and settles cells. Beside the first pair, the best one halves the search of
// a hard puzzle.

#include "solvers/puzzles/sudoku/search/tuned/slices.h"

namespace puzzlebench::sudoku::tuned {

class alignas(64) Guessing {
public:
    /// Leaves each lane's first pair of the highest score in its note, or cell 0 where it has no pair.
    void run(Slices& slices) {
#pragma GCC unroll 1
        for (std::size_t cell = 0; cell < cellCount; ++cell)
            findPair(gather(slices.at(cell, 0), ofCell), best_[cell]);
        for (auto& score : scores_)
            score = {};
        scoreLines<false>(slices);
        scoreLines<true>(slices);
        for (std::size_t bit = scoreBits; bit-- > 0;)
            keepHighest(bit);
        noteFirst(slices.note());
    }

private:
    static constexpr std::size_t scoreBits = 4;
    /// A binary number in each lane, lowest bit first.
    using Score = std::array<Slice, scoreBits>;

    static void findPair(const Nine& marks, Slice& pair) {
        Slice once = marks[0] | marks[1];
        Slice twice = marks[0] & marks[1];
        Slice thrice{};
        for (std::size_t digit = 2; digit < digitCount; ++digit) {
            thrice |= twice & marks[digit];
            twice |= once & marks[digit];
            once |= marks[digit];
        }
        pair = twice & ~thrice;
    }

    template <bool PairsOnly>
    void scoreLines(Slices& slices) {
#pragma GCC unroll 1
        for (std::size_t box = 0; box < 9; ++box)
#pragma GCC unroll 1
            for (std::size_t digit = 0; digit < digitCount; ++digit) {
                Nine marks = gather(slices.at(cornerOfBox[box], digit), ofBox);
                for (std::size_t place = 0; place < 9 && PairsOnly; ++place)
                    marks[place] &= best_[cornerOfBox[box] + ofBox[place]];
                const BoxLines lines = linesOf(marks);
                for (std::size_t line = 0; line < 3; ++line) {
                    lines_[box][digit].rows[line] = lines.rows[line];
                    lines_[box][digit].columns[line] = lines.columns[line];
                }
            }
#pragma GCC unroll 1
        for (std::size_t box = 0; box < 9; ++box)
#pragma GCC unroll 1
            for (std::size_t line = 0; line < 3; ++line) {
                scoreTriad<&BoxLines::rows, 1>(slices, cornerOfBox[box] + 9 * line,
                                               box / 3 * 3 + (box + 1) % 3, box / 3 * 3 + (box + 2) % 3,
                                               line);
                scoreTriad<&BoxLines::columns, 9>(slices, cornerOfBox[box] + line, (box + 3) % 9,
                                                  (box + 6) % 9, line);
            }
    }

    template <auto Lines, std::size_t ToNextCell>
    void scoreTriad(Slices& slices, std::size_t first, std::size_t box, std::size_t otherBox,
                    std::size_t line) {
        Nine outside;
        for (std::size_t digit = 0; digit < digitCount; ++digit)
            outside[digit] = (lines_[box][digit].*Lines)[line] | (lines_[otherBox][digit].*Lines)[line];
#pragma GCC unroll 1
        for (std::size_t cell = first; cell < first + 3 * ToNextCell; cell += ToNextCell) {
            Slice any{};
            Slice odd{};
            for (std::size_t digit = 0; digit < digitCount; ++digit) {
                const Slice point = *slices.at(cell, digit) & outside[digit];
                any |= point;
                odd ^= point;
            }
            add(scores_[cell], odd, any & ~odd);
        }
    }

    /// At most one of `one` and `two` is set.
    static void add(Score& score, const Slice& one, const Slice& two) {
        Slice carry = (score[0] & one) | two;
        score[0] ^= one;
        for (std::size_t bit = 1; bit < scoreBits; ++bit) {
            score[bit] ^= carry;
            carry &= ~score[bit];
        }
    }

    void keepHighest(std::size_t bit) {
        Slice any{};
        for (std::size_t cell = 0; cell < cellCount; ++cell)
            any |= best_[cell] & scores_[cell][bit];
        for (std::size_t cell = 0; cell < cellCount; ++cell)
            best_[cell] &= scores_[cell][bit] | ~any;
    }

    void noteFirst(Slice* note) const {
        std::array<Slice, 7> number{};
        Slice seen{};
#pragma GCC unroll 81
        for (std::size_t cell = 0; cell < cellCount; ++cell) {
            for (std::size_t bit = 0; bit < number.size(); ++bit)
                if (cell >> bit & 1)
                    number[bit] |= best_[cell] & ~seen;
            seen |= best_[cell];
        }
        for (std::size_t bit = 0; bit < number.size(); ++bit)
            note[bit] = number[bit];
    }

    /// For each cell: it is a pair, and none is known to score more.
    std::array<Slice, cellCount> best_;
    std::array<Score, cellCount> scores_;
    std::array<std::array<BoxLines, digitCount>, 9> lines_;
};

struct Guess {
    int cell = 0;
    int digit = 0;
};

/// A digit with two places in a box, or else a cell with the fewest marks. Sparse grids have no pair, and
/// guessing at their cells alone would overlook a box that has too few places for some of its digits.
inline Guess guessWithoutPair(const Marks& marks) {
    static constexpr auto boxes = [] {
        std::array<CellSet, 9> sets;
        for (std::size_t box = 0; box < sets.size(); ++box)
            for (const std::size_t offset : ofBox)
                sets[box].add(static_cast<int>(cornerOfBox[box] + offset));
        return sets;
    }();
    for (int digit = 0; digit < digitCount; ++digit)
        for (const CellSet box : boxes)
            if (const CellSet places = marks.cellsOf(digit) & box; places.size() == 2)
                return {places.first(), digit};
    int best = 0;
    int fewest = digitCount + 1;
    for (int cell = 0; cell < cellCount; ++cell)
        if (const int count = std::popcount(marks.digitsOf(cell)); count > 1 && count < fewest) {
            best = cell;
            fewest = count;
        }
    return {best, std::countr_zero(marks.digitsOf(best))};
}

/// Two copies of a position become the two sides of its guess.
inline void splitAtGuess(Marks& with, Marks& without) {
    const int noted = without.note();
    if (const unsigned digits = without.digitsOf(noted); std::popcount(digits) == 2) {
        without.remove(noted, std::countr_zero(digits));
        with.remove(noted, std::countr_zero(digits & (digits - 1)));
        return;
    }
    const auto [cell, digit] = guessWithoutPair(without);
    without.remove(cell, digit);
    for (int other = 0; other < digitCount; ++other)
        if (other != digit)
            with.remove(cell, other);
}

} // namespace puzzlebench::sudoku::tuned
