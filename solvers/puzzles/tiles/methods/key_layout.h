#pragma once

#include "solvers/counting/state_table.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace puzzlebench::tiles {

/// A small number inside a key.
struct BitField {
    std::size_t word = 0;
    int shift = 0;
    Word mask = 0;

    Word in(std::span<const Word> key) const { return key[word] >> shift & mask; }
    void put(std::span<Word> key, Word number) const {
        key[word] = (key[word] & ~(mask << shift)) | number << shift;
    }
};

class KeyLayout {
public:
    BitField add(unsigned largest) {
        const int bits = std::max(1, static_cast<int>(std::bit_width(largest)));
        if (usedBits_ + bits > 64) {
            ++words_;
            usedBits_ = 0;
        }
        return {words_ - 1, std::exchange(usedBits_, usedBits_ + bits), (Word{1} << bits) - 1};
    }
    std::size_t words() const { return words_; }

private:
    std::size_t words_ = 1;
    int usedBits_ = 0;
};

} // namespace puzzlebench::tiles
