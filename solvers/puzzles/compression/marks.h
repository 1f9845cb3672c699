#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace puzzlebench::compression {

/// A set of places that can be counted and searched by rank in O(log n).
///
///     words_   one bit for each place, up to 64 to a word
///     tree_    a Fenwick tree over the words: node k counts the marks in words k − (k & −k) to k − 1
///
/// A tree over words has a 64th of the nodes of one over places, so ten million places stay in the cache. A
/// sequence that the board shows has one place to a word, so that its tree is the textbook's.
class Marks {
public:
    static constexpr int fullWords = 6;

    /// A word holds 2 to the power of `shift` places.
    Marks(int places, int shift) : shift_(shift), words_((places >> shift) + 1), tree_(words_.size() + 1) {}

    int size() const { return size_; }
    void insert(int place) { flip(place, 1); }
    void erase(int place) { flip(place, -1); }

    int countBefore(int place) const {
        int count = std::popcount(words_[place >> shift_] & (bitOf(place) - 1));
        for (int node = place >> shift_; node > 0; node -= node & -node)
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
        return static_cast<int>(word << shift_) + std::countr_zero(bits);
    }

private:
    std::uint64_t bitOf(int place) const { return std::uint64_t{1} << (place & ((1 << shift_) - 1)); }

    void flip(int place, int change) {
        words_[place >> shift_] ^= bitOf(place);
        size_ += change;
        for (int node = (place >> shift_) + 1; node < std::ssize(tree_); node += node & -node)
            tree_[node] += change;
    }

    int shift_;
    std::vector<std::uint64_t> words_;
    std::vector<int> tree_;
    int size_ = 0;
};

} // namespace puzzlebench::compression
