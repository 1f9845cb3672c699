#pragma once

#include "solvers/counting/large_array.h"
#include "solvers/puzzles/stamps/partitions.h"

namespace puzzlebench::stamps {

using Word = std::uint64_t;

/// The counts of one state: `terms` of them, for sizes from `fewest` up, each of `limbs` words, lowest first.
struct Shape {
    int fewest = 0;
    int terms = 1;
    int limbs = 1;
    /// Its limbs have all 64 bits and no headroom, so it can only be stored.
    bool packed = false;

    std::size_t words() const { return static_cast<std::size_t>(terms) * limbs; }
};

/// Counts whose words are added with no carry. A tidy word uses only its low `bits`; the rest is headroom.
/// With a modulus, a count is a single word that holds a residue.
struct Arithmetic {
    int bits = 0;
    Word modulus = 0; ///< 0 for exact counts, else a little below 2^bits

    /// Copies rows into another shape and tidies them. Counts that have no place there are dropped.
    void tidy(Word* to, const Shape& wanted, const Word* from, const Shape& given, std::size_t rows) const;
    /// The bits that are set in the top limb of any of the counts.
    static Word topBits(const Word* counts, const Shape& shape, std::size_t rows);
    BigInt valueOf(std::span<const Word> tidyLimbs) const;
};

/// For each move, adds a row of `from` to a row of `to`, `shift` words up. What passes its end is dropped.
void addRows(Word* to, const Word* from, std::span<const Move> moves, std::size_t words, std::size_t shift);

using Words = LargeArray<Word>;

} // namespace puzzlebench::stamps
