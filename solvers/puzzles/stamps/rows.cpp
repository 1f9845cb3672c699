#include "solvers/puzzles/stamps/rows.h"

#include "solvers/counting/wide.h"

#include <algorithm>
#include <cstring>

// Clones are chosen before ThreadSanitizer is ready, and Clang 19 fails to link what they call.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
#define ALSO_FOR_AVX2 [[gnu::target_clones("avx2", "default")]]
#else
#define ALSO_FOR_AVX2
#endif

namespace puzzlebench::stamps {
namespace {

using TwoWords [[gnu::vector_size(2 * sizeof(Word))]] = Word;
using FourWords [[gnu::vector_size(4 * sizeof(Word))]] = Word;

template <class Pack>
[[gnu::always_inline]] inline void addPack(Word* to, const Word* from) {
    Pack sum{};
    Pack addend{};
    std::memcpy(&sum, to, sizeof sum);
    std::memcpy(&addend, from, sizeof addend);
    sum += addend;
    std::memcpy(to, &sum, sizeof sum);
}

[[gnu::always_inline]] inline void addWords(Word* to, const Word* from, std::size_t words) {
    std::size_t at = 0;
    for (; at + 4 <= words; at += 4)
        addPack<FourWords>(to + at, from + at);
    if ((words & 2) != 0)
        addPack<TwoWords>(to + at, from + at);
    if ((words & 1) != 0)
        to[words - 1] += from[words - 1];
}

[[gnu::always_inline]] inline void addEachRow(Word* to, const Word* from, std::span<const Move> moves,
                                              std::size_t words, std::size_t shift) {
    for (const Move move : moves)
        addWords(to + move.to * words + shift, from + move.from * words, words - shift);
}

ALSO_FOR_AVX2 void addRowsOfAnyLength(Word* to, const Word* from, std::span<const Move> moves,
                                      std::size_t words, std::size_t shift) noexcept {
    // A short row whose length is a constant needs no loop.
    switch (shift == 0 ? words : 0) {
    case 1:
        addEachRow(to, from, moves, 1, 0);
        break;
    case 2:
        addEachRow(to, from, moves, 2, 0);
        break;
    case 3:
        addEachRow(to, from, moves, 3, 0);
        break;
    case 4:
        addEachRow(to, from, moves, 4, 0);
        break;
    default:
        addEachRow(to, from, moves, words, shift);
    }
}

void reduceCounts(Word* to, const Word* from, std::size_t counts, int bits, Word modulus) {
    const Word low = (Word{1} << bits) - 1;
    for (std::size_t at = 0; at < counts; ++at) {
        Word residue = (from[at] & low) + (from[at] >> bits) * (low + 1 - modulus);
        while (residue >= modulus)
            residue -= modulus;
        to[at] = residue;
    }
}

/// The top limb takes whatever is left over.
[[gnu::always_inline]] inline void carryEachCount(Word* to, int limbs, const Word* from, int givenLimbs,
                                                  std::size_t counts, int bits) {
    const Word low = (Word{1} << bits) - 1;
    for (; counts > 0; --counts, to += limbs, from += givenLimbs) {
        Word carry = 0;
        for (int limb = 0; limb + 1 < limbs; ++limb) {
            carry += limb < givenLimbs ? from[limb] : 0;
            to[limb] = carry & low;
            carry >>= bits;
        }
        to[limbs - 1] = carry + (limbs == givenLimbs ? from[limbs - 1] : 0);
    }
}

void carryCounts(Word* to, int limbs, const Word* from, int givenLimbs, std::size_t counts, int bits) {
    switch (limbs == givenLimbs ? limbs : 0) {
    case 1:
        std::copy_n(from, counts, to);
        break;
    case 2:
        carryEachCount(to, 2, from, 2, counts, bits);
        break;
    default:
        carryEachCount(to, limbs, from, givenLimbs, counts, bits);
    }
}

/// Both shapes must have room for the count.
void packCount(std::span<Word> to, std::span<const Word> limbs, int bits) {
    std::ranges::fill(to, 0);
    Word carry = 0;
    for (std::size_t limb = 0; limb * bits < 64 * to.size() && limb <= limbs.size(); ++limb) {
        carry += limb < limbs.size() ? limbs[limb] : 0;
        const Wide placed = Wide{carry & ((Word{1} << bits) - 1)} << limb * bits % 64;
        const std::size_t word = limb * bits / 64;
        to[word] |= static_cast<Word>(placed);
        if (word + 1 < to.size())
            to[word + 1] = static_cast<Word>(placed >> 64);
        carry >>= bits;
    }
}

void unpackCount(std::span<Word> limbs, std::span<const Word> from, int bits) {
    const auto wordAt = [&](std::size_t word) -> Wide { return word < from.size() ? from[word] : 0; };
    for (std::size_t limb = 0; limb < limbs.size(); ++limb) {
        const std::size_t word = limb * bits / 64;
        limbs[limb] = static_cast<Word>((wordAt(word) | wordAt(word + 1) << 64) >> limb * bits % 64) &
                      ((Word{1} << bits) - 1);
    }
}

} // namespace

void addRows(Word* to, const Word* from, std::span<const Move> moves, std::size_t words, std::size_t shift) {
    addRowsOfAnyLength(to, from, moves, words, shift);
}

void Arithmetic::tidy(Word* to, const Shape& wanted, const Word* from, const Shape& given,
                      std::size_t rows) const {
    const auto tidyCounts = [&](Word* tidied, const Word* untidy, std::size_t counts) {
        if (modulus != 0)
            reduceCounts(tidied, untidy, counts, bits, modulus);
        else if (wanted.packed || given.packed)
            for (; counts > 0; --counts, tidied += wanted.limbs, untidy += given.limbs)
                (wanted.packed ? packCount : unpackCount)(std::span(tidied, wanted.limbs),
                                                          std::span(untidy, given.limbs), bits);
        else
            carryCounts(tidied, wanted.limbs, untidy, given.limbs, counts, bits);
    };
    if (wanted.fewest == given.fewest && wanted.terms == given.terms) {
        tidyCounts(to, from, rows * given.terms);
        return;
    }
    const std::size_t dropped = std::min(wanted.fewest - given.fewest, given.terms);
    const std::size_t kept = std::min<std::size_t>(given.terms - dropped, wanted.terms);
    for (; rows > 0; --rows, to += wanted.words(), from += given.words()) {
        tidyCounts(to, from + dropped * given.limbs, kept);
        std::fill(to + kept * wanted.limbs, to + wanted.words(), 0);
    }
}

Word Arithmetic::topBits(const Word* counts, const Shape& shape, std::size_t rows) {
    Word bits = 0;
    for (std::size_t at = shape.limbs - 1; at < rows * shape.words(); at += shape.limbs)
        bits |= counts[at];
    return bits;
}

BigInt Arithmetic::valueOf(std::span<const Word> tidyLimbs) const {
    BigInt value;
    mpz_import(value.get_mpz_t(), tidyLimbs.size(), -1, sizeof(Word), 0, 64 - bits, tidyLimbs.data());
    return value;
}

} // namespace puzzlebench::stamps
