#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>

namespace puzzlebench::sudoku::logic::nested {

/// Some of a position's candidates, by their numbers in a ChoiceGraph.
class CandidateSet {
public:
    /// A 9 × 9 grid that needs nested chains has about 250 candidates.
    static constexpr int capacity = 320;

    bool has(int candidate) const { return words_[candidate / 64] >> candidate % 64 & 1; }
    void add(int candidate) { words_[candidate / 64] |= std::uint64_t{1} << candidate % 64; }
    bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3] | words_[4]) == 0; }

    int size() const {
        int members = 0;
        for (const std::uint64_t word : words_)
            members += std::popcount(word);
        return members;
    }

    /// -1 where it is empty.
    int first() const {
        for (int at = 0; at < wordCount; ++at)
            if (words_[at] != 0)
                return 64 * at + std::countr_zero(words_[at]);
        return -1;
    }

    template <class Visit>
    void forEach(Visit visit) const {
        for (int at = 0; at < wordCount; ++at)
            for (std::uint64_t word = words_[at]; word != 0; word &= word - 1)
                visit(64 * at + std::countr_zero(word));
    }

    CandidateSet operator&(const CandidateSet& other) const { return with(other, std::bit_and()); }
    CandidateSet operator|(const CandidateSet& other) const { return with(other, std::bit_or()); }
    CandidateSet operator-(const CandidateSet& other) const {
        return with(other, [](std::uint64_t mine, std::uint64_t theirs) { return mine & ~theirs; });
    }
    void operator&=(const CandidateSet& other) { *this = *this & other; }
    void operator|=(const CandidateSet& other) { *this = *this | other; }

private:
    static constexpr int wordCount = capacity / 64;
    static_assert(wordCount == 5, "empty() and with() are written for five words");

    template <class Combine>
    CandidateSet with(const CandidateSet& other, Combine combine) const {
        CandidateSet result;
#pragma GCC unroll 5
        for (int at = 0; at < wordCount; ++at)
            result.words_[at] = combine(words_[at], other.words_[at]);
        return result;
    }

    std::array<std::uint64_t, wordCount> words_{};
};

} // namespace puzzlebench::sudoku::logic::nested
