#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace puzzlebench::compression {

/// A set of places that can be counted and searched by rank in O(log n).
///
///     words_   one bit for each place, 64 to a word
///     tree_    a Fenwick tree over the words: node k counts the marks in words k − (k & −k) to k − 1
///
/// A tree over words has a 64th of the nodes of one over places, so ten million places stay in the cache.
class Marks {
public:
    explicit Marks(int places) : words_(places / 64 + 1), tree_(words_.size() + 1) {}

    int size() const { return size_; }
    void insert(int place) { flip(place, 1); }
    void erase(int place) { flip(place, -1); }

    int countBefore(int place) const {
        int count = std::popcount(words_[place / 64] & (bitOf(place) - 1));
        for (int node = place / 64; node > 0; node -= node & -node)
            count += tree_[node];
        return count;
    }

    /// The marked place that has this many marks before it.
    int select(int before) const {
        std::size_t word = 0;
        for (std::size_t span = std::bit_floor(words_.size()); span > 0; span /= 2) {
            if (word + span < tree_.size() && tree_[word + span] <= before) {
                word += span;
                before -= tree_[word];
            }
        }
        std::uint64_t bits = words_[word];
        for (; before > 0; --before)
            bits &= bits - 1;
        return static_cast<int>(64 * word) + std::countr_zero(bits);
    }

private:
    static std::uint64_t bitOf(int place) { return std::uint64_t{1} << (place % 64); }

    void flip(int place, int change) {
        words_[place / 64] ^= bitOf(place);
        size_ += change;
        for (int node = place / 64 + 1; node < std::ssize(tree_); node += node & -node)
            tree_[node] += change;
    }

    std::vector<std::uint64_t> words_;
    std::vector<int> tree_;
    int size_ = 0;
};

} // namespace puzzlebench::compression
