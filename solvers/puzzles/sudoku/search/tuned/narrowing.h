#pragma once

// The rules of Sudoku on slices. A triad is the three cells that a box shares with a row or a column.
//
//              box 1 box 2 box 3
//     row 1   |. . .|. . .|. . .|     A band has 3 × 3 triads. A digit takes one in each row and one
//     row 2   |. . .|. . .|. . .|     in each box, so a triad stays open to it only if the other two
//     row 3   |. . .|. . .|. . .|     rows can be matched with the other two boxes.
//
// Stacks are the same, upright. That covers pointing and claiming, and it carries singles along rows and
// columns, so singles need only be looked for inside boxes.
//
// Invariant: no mark that is part of a solution is ever removed.

#include "solvers/puzzles/sudoku/search/tuned/slices.h"

namespace puzzlebench::sudoku::tuned {

/// How each lane stands after narrowing.
struct alignas(64) Verdict {
    /// A contradiction. The other two then mean nothing.
    Slice dead{};
    /// The last round still settled a cell, so more rounds should come before a guess.
    Slice moving{};
    /// Some cell has several marks. A lane that is none of the three is a solution.
    Slice open{};
};

/// Loops over nine neighbours unroll by themselves. The outer ones must not: the processor keeps only some
/// 1,500 decoded instructions.
class alignas(64) Narrowing {
public:
    /// The number of rounds is fixed, so that what becomes of a lane never depends on its neighbours.
    const Verdict& run(Slices& slices) {
        constexpr int rounds = 5;
        verdict_ = {};
#pragma GCC unroll 1
        for (std::size_t cell = 0; cell < cellCount; ++cell)
            settled_[cell] = ~tally(gather(slices.at(cell, 0), ofCell)).twice;
#pragma GCC unroll 1
        for (int round = 0; round < rounds; ++round) {
            verdict_.moving = Slice{};
#pragma GCC unroll 1
            for (std::size_t digit = 0; digit < digitCount; ++digit)
                narrowDigit(slices, digit);
#pragma GCC unroll 1
            for (std::size_t box = 0; box < 9; ++box)
                applyHiddenSingles(slices, box);
        }
        for (const Slice& settled : settled_)
            verdict_.open |= ~settled;
        return verdict_;
    }

private:
    /// The one step for both kinds of single. Of nine marks that exclude each other, one that has no rival
    /// elsewhere is true, and removes the rest.
    static void keepUnrivalled(Nine& marks, const Nine& unrivalled, Slice& found) {
        for (std::size_t i = 0; i < 9; ++i)
            found |= marks[i] & unrivalled[i];
        const Slice none = ~found;
        for (std::size_t i = 0; i < 9; ++i)
            marks[i] &= unrivalled[i] | none;
    }

    static void scatter(const Nine& nine, Slice* first, const Offsets& offsets) {
        for (std::size_t i = 0; i < 9; ++i)
            first[offsets[i]] = nine[i];
    }

    void narrowDigit(Slices& slices, std::size_t digit) {
#pragma GCC unroll 1
        for (std::size_t box = 0; box < 9; ++box)
            applyNakedSingle(slices.at(cornerOfBox[box], digit), box);
#pragma GCC unroll 1
        for (std::size_t third = 0; third < 3; ++third) {
            keepMatchable<&BoxLines::rows, 1>(&triads_[3 * third]);
            keepMatchable<&BoxLines::columns, 3>(&triads_[third]);
        }
        Slice dead = verdict_.dead;
#pragma GCC unroll 1
        for (std::size_t box = 0; box < 9; ++box) {
            const Tally places = applyTriads(slices.at(cornerOfBox[box], digit), triads_[box]);
            dead |= ~places.once | (naked_[box] & places.twice);
            placed_[box][digit] = ~places.twice;
        }
        verdict_.dead = dead;
    }

    /// A cell with one mark takes that digit from the rest of its box.
    void applyNakedSingle(Slice* corner, std::size_t box) {
        Nine marks = gather(corner, ofBox);
        Slice found{};
        keepUnrivalled(marks, gather(&settled_[cornerOfBox[box]], ofBox), found);
        scatter(marks, corner, ofBox);
        naked_[box] = found;
        const BoxLines lines = linesOf(marks);
        for (std::size_t line = 0; line < 3; ++line) {
            triads_[box].rows[line] = lines.rows[line];
            triads_[box].columns[line] = lines.columns[line];
        }
    }

    template <auto Lines, std::size_t ToNextBox>
    static void keepMatchable(BoxLines* boxes) {
        Nine triads;
        for (std::size_t triad = 0; triad < 9; ++triad)
            triads[triad] = (boxes[triad / 3 * ToNextBox].*Lines)[triad % 3];
        for (std::size_t triad = 0; triad < 9; ++triad) {
            const auto at = [&](std::size_t box, std::size_t line) {
                return (triad / 3 + box) % 3 * 3 + (triad + line) % 3;
            };
            (boxes[triad / 3 * ToNextBox].*Lines)[triad % 3] =
                (triads[at(1, 1)] & triads[at(2, 2)]) | (triads[at(1, 2)] & triads[at(2, 1)]);
        }
    }

    static Tally applyTriads(Slice* corner, const BoxLines& open) {
        Nine marks;
        for (std::size_t place = 0; place < 9; ++place)
            marks[place] = corner[ofBox[place]] & open.rows[place / 3] & open.columns[place % 3];
        scatter(marks, corner, ofBox);
        return tally(marks);
    }

    /// A digit with one place in a box takes the other marks from that cell.
    void applyHiddenSingles(Slices& slices, std::size_t box) {
        Slice dead = verdict_.dead;
        Slice moving = verdict_.moving;
#pragma GCC unroll 1
        for (const std::size_t offset : ofBox) {
            const std::size_t cell = cornerOfBox[box] + offset;
            Nine marks = gather(slices.at(cell, 0), ofCell);
            Slice found{};
            keepUnrivalled(marks, placed_[box], found);
            scatter(marks, slices.at(cell, 0), ofCell);
            const Tally digits = tally(marks);
            dead |= ~digits.once | (found & digits.twice);
            moving |= ~digits.twice ^ settled_[cell];
            settled_[cell] = ~digits.twice;
        }
        verdict_.dead = dead;
        verdict_.moving = moving;
    }

    /// For each cell: it has one mark at most.
    std::array<Slice, cellCount> settled_;
    /// For each box and digit: it has one place at most.
    std::array<Nine, 9> placed_;
    /// For each box and the digit in hand: a cell has no other mark; the lines that are open to it.
    Nine naked_;
    std::array<BoxLines, 9> triads_;
    Verdict verdict_;
};

} // namespace puzzlebench::sudoku::tuned
