#pragma once

#include "solvers/puzzles/sudoku/model/layout.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace puzzlebench::sudoku::logic {

/// Cells of a grid of any size, a bit each. Unlike std::bitset, it can be walked.
class CellSet {
public:
    class Iterator {
    public:
        explicit Iterator(const CellSet& set) : set_(set), rest_(set.words_[0]) { skipEmptyWords(); }

        int operator*() const { return word_ * 64 + std::countr_zero(rest_); }
        void operator++() {
            rest_ &= rest_ - 1;
            skipEmptyWords();
        }
        bool operator==(std::default_sentinel_t) const { return rest_ == 0; }

    private:
        void skipEmptyWords() {
            while (rest_ == 0 && word_ + 1 < set_.wordsUsed_)
                rest_ = set_.words_[++word_];
        }

        const CellSet& set_;
        std::uint64_t rest_;
        int word_ = 0;
    };

    static CellSet of(const Cells& cells) {
        CellSet set;
        for (const int cell : cells)
            set.add(cell);
        return set;
    }
    static CellSet ofOne(int cell) {
        CellSet set;
        set.add(cell);
        return set;
    }

    Iterator begin() const { return Iterator(*this); }
    std::default_sentinel_t end() const { return {}; }

    void add(int cell) {
        words_[wordOf(cell)] |= bitOf(cell);
        wordsUsed_ = std::max(wordsUsed_, wordOf(cell) + 1);
    }
    bool has(int cell) const { return words_[wordOf(cell)] & bitOf(cell); }
    int first() const { return *begin(); }
    bool empty() const { return !meets(*this); }
    /// Of a set that is not empty.
    bool isSingle() const {
        Iterator second = begin();
        ++second;
        return second == end();
    }
    bool contains(const CellSet& other) const {
        for (int word = 0; word < other.wordsUsed_; ++word)
            if (other.words_[word] & ~words_[word])
                return false;
        return true;
    }
    bool meets(const CellSet& other) const {
        for (int word = 0; word < wordsUsed_; ++word)
            if (words_[word] & other.words_[word])
                return true;
        return false;
    }
    int size() const {
        int count = 0;
        for (int word = 0; word < wordsUsed_; ++word)
            count += std::popcount(words_[word]);
        return count;
    }
    Cells list() const {
        Cells cells;
        for (const int cell : *this)
            cells.push_back(cell);
        return cells;
    }

    CellSet& operator&=(const CellSet& other) {
        for (int word = 0; word < wordCount; ++word)
            words_[word] &= other.words_[word];
        return *this;
    }
    CellSet& operator|=(const CellSet& other) {
        for (int word = 0; word < wordCount; ++word)
            words_[word] |= other.words_[word];
        wordsUsed_ = std::max(wordsUsed_, other.wordsUsed_);
        return *this;
    }
    friend CellSet operator&(CellSet one, const CellSet& other) { return one &= other; }
    friend CellSet operator|(CellSet one, const CellSet& other) { return one |= other; }
    friend CellSet operator-(CellSet one, const CellSet& other) {
        for (int word = 0; word < wordCount; ++word)
            one.words_[word] &= ~other.words_[word];
        return one;
    }
    bool operator==(const CellSet& other) const { return words_ == other.words_; }

private:
    static constexpr int wordCount = (Shape::largestSize * Shape::largestSize + 63) / 64;

    static int wordOf(int cell) { return cell >> 6; }
    static std::uint64_t bitOf(int cell) { return std::uint64_t{1} << (cell & 63); }

    std::array<std::uint64_t, wordCount> words_{};
    /// Later words are empty, so a walk over a small grid ends early.
    int wordsUsed_ = 0;
};

} // namespace puzzlebench::sudoku::logic
