#pragma once

// One position in five wide registers, for a puzzle that comes alone. A word is one digit in one band:
//
//     bits  0 ..  8   row 1        register 0   | 1: band 1, 2, 3, - | 6: band 1, 2, 3, - |
//     bits  9 .. 17   row 2           ...
//     bits 18 .. 26   row 3        register 4   | 5: band 1, 2, 3, - | -   -     -  -     |
//
// The rules are those of narrowing.h. Within a band they are shifts, across bands they are shuffles within a
// half of a register, and across digits they are plain logic between registers.
//
// Invariant: no mark that is part of a solution is ever removed.

#include "solvers/puzzles/sudoku/search/tuned/marks.h"

#include <cstring>

namespace puzzlebench::sudoku::tuned {

class alignas(32) Bands {
public:
    enum class State { Dead, Open, Solved };

    Bands() = default;
    explicit Bands(const Marks& marks) : digits_{} {
        for (int digit = 0; digit < digitCount; ++digit) {
            const auto [low, high] = marks.cellsOf(digit).words;
            const std::array<std::uint64_t, 3> bands{low, low >> 27, low >> 54 | high << 10};
            for (int band = 0; band < 3; ++band)
                digits_[digit % 5][digit / 5 * 4 + band] =
                    static_cast<std::uint32_t>(bands[band]) & wholeBand;
        }
    }

    Marks marks() const {
        Marks marks{};
        for (int digit = 0; digit < digitCount; ++digit) {
            const std::uint64_t last = word(digit, 2);
            marks.addAll(digit,
                         {word(digit, 0) | std::uint64_t{word(digit, 1)} << 27 | last << 54, last >> 10});
        }
        return marks;
    }

    /// Until nothing changes.
    State narrow() {
        const Words inUse{wholeBand, wholeBand, wholeBand, 0, wholeBand, wholeBand, wholeBand, 0};
        for (;;) {
            const std::array<Words, 5> before = digits_;
            std::array<Words, 5> placed;
            Tally taken;
            Words dead{};
            for (std::size_t at = 0; at < 5; ++at) {
                Words& marks = digits_[at];
                keepMatchableColumns(marks);
                keepMatchableRows(marks);
                // A row without the digit has emptied its band, so no borrow crosses into another row.
                Words several = marks & (marks - firstColumn);
                fillRows(several);
                placed[at] = marks & ~several;
                taken.add(placed[at]);
                dead |= (marks == 0) & (at < 4 ? inUse : inUse & Words{~0U, ~0U, ~0U});
            }
            taken.joinHalves();
            Tally held;
            for (std::size_t at = 0; at < 5; ++at)
                held.add(digits_[at] &= placed[at] | ~taken.once);
            held.joinHalves();
            if (any(dead | taken.twice | (inUse & ~held.once)))
                return State::Dead;
            if (!any(taken.once ^ inUse))
                return columnsAreSound() ? State::Solved : State::Dead;
            Words changed{};
            for (std::size_t at = 0; at < 5; ++at) {
                const Words naked = digits_[at] & ~held.twice;
                Words rows = naked;
                fillRows(rows);
                dead |= naked & (naked - (rows & firstColumn));
                changed |= (digits_[at] &= naked | ~rows) ^ before[at];
            }
            if (any(dead))
                return State::Dead;
            if (!any(changed))
                return State::Open;
        }
    }

    /// An open position keeps one side of a guess, and `other` gets the rest.
    void split(Bands& other) {
        other = *this;
        const auto [digit, band, cell] = choose();
        Words here{};
        here[band] = here[4 + band] = cell;
        other.digits_[digit % 5][digit / 5 * 4 + band] &= ~cell;
        for (std::size_t at = 0; at < 5; ++at)
            digits_[at] &= ~here | (digits_[at] ^ other.digits_[at]);
    }

private:
    using Words = std::uint32_t __attribute__((vector_size(32)));

    static constexpr std::uint32_t wholeBand = 0777777777;
    static constexpr std::uint32_t firstColumn = 0001001001;

    /// The cells that at least one, and at least two, digits have.
    struct Tally {
        Words once{};
        Words twice{};

        void add(const Words& cells) {
            twice |= once & cells;
            once |= cells;
        }
        void joinHalves() {
            twice |= __builtin_shufflevector(twice, twice, 4, 5, 6, 7, 0, 1, 2, 3);
            add(__builtin_shufflevector(once, once, 4, 5, 6, 7, 0, 1, 2, 3));
        }
    };
    struct Choice {
        int digit;
        int band;
        std::uint32_t cell;
    };

    static bool any(const Words& words) {
        std::array<std::uint64_t, 2> halves{};
        const auto both = __builtin_shufflevector(words, words, 0, 1, 2, 3) |
                          __builtin_shufflevector(words, words, 4, 5, 6, 7);
        std::memcpy(halves.data(), &both, sizeof both);
        return (halves[0] | halves[1]) != 0;
    }

    /// Sets the whole of each row that has a bit.
    static void fillRows(Words& words) {
        const Words flags = (((words & 0377377377) + 0377377377) | words) & 0400400400;
        words = (flags << 1) - (flags >> 8);
    }

    /// A triad stays only if the other two rows can be matched with the other two boxes.
    static void keepMatchableRows(Words& marks) {
        const Words triads = (marks | marks >> 1 | marks >> 2) & 0111111111;
        const Words next = (triads >> 3 & 0011011011) | (triads << 6 & 0100100100);
        const Words last = (triads >> 6 & 0001001001) | (triads << 3 & 0110110110);
        const Words open = (((next >> 9 | next << 18) & (last >> 18 | last << 9)) |
                            ((last >> 9 | last << 18) & (next >> 18 | next << 9))) &
                           triads;
        marks &= (open << 3) - open;
    }

    /// The same in each stack.
    static void keepMatchableColumns(Words& marks) {
        const Words triads = marks | marks >> 9 | marks >> 18;
        const Words next = (triads >> 1 & 0333) | (triads << 2 & 0444);
        const Words last = (triads >> 2 & 0111) | (triads << 1 & 0666);
        const Words open = (__builtin_shufflevector(next, next, 1, 2, 0, 3, 5, 6, 4, 7) &
                            __builtin_shufflevector(last, last, 2, 0, 1, 3, 6, 4, 5, 7)) |
                           (__builtin_shufflevector(last, last, 1, 2, 0, 3, 5, 6, 4, 7) &
                            __builtin_shufflevector(next, next, 2, 0, 1, 3, 6, 4, 5, 7));
        marks &= open | open << 9 | open << 18;
    }

    /// Of a full grid, whose last cells may have been settled after the columns were looked at.
    bool columnsAreSound() const {
        Words lost{};
        for (const Words& marks : digits_) {
            Words kept = marks;
            keepMatchableColumns(kept);
            lost |= kept ^ marks;
        }
        return !any(lost);
    }

    std::uint32_t word(int digit, int band) const { return digits_[digit % 5][digit / 5 * 4 + band]; }

    /// A cell with two marks in the band that has the most of those, or else any open cell.
    Choice choose() const {
        Tally held;
        Words thrice{};
        for (const Words& marks : digits_) {
            thrice |= held.twice & marks;
            held.add(marks);
        }
        int best = 0;
        std::uint32_t cells = 0;
        std::uint32_t open = 0;
        for (int band = 0; band < 3; ++band) {
            const std::uint32_t several =
                held.twice[band] | held.twice[4 + band] | (held.once[band] & held.once[4 + band]);
            const std::uint32_t pairs =
                several & ~(thrice[band] | thrice[4 + band] | (held.twice[band] & held.once[4 + band]) |
                            (held.once[band] & held.twice[4 + band]));
            if (std::popcount(pairs) > std::popcount(cells) || (cells == 0 && open == 0)) {
                best = band;
                cells = pairs;
                open = several;
            }
        }
        const std::uint32_t cell = cells != 0 ? cells & -cells : open & -open;
        int digit = 0;
        while (!(word(digit, best) & cell))
            ++digit;
        return {digit, best, cell};
    }

    std::array<Words, 5> digits_;
};

} // namespace puzzlebench::sudoku::tuned
