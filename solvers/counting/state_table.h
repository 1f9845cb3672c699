#pragma once

#include "solvers/core/run/monitor.h"

namespace puzzlebench {

using Word = std::uint64_t;

/// A hash table whose keys and values are each a fixed number of words, numbered as they are added.
///
/// Unlike a library's table it takes its widths at run time, asks the Monitor before it grows, and can be
/// stopped while it rehashes. Records lie in large blocks that never move, so it is also dropped at once.
class StateTable {
public:
    /// `bytesElsewhere` is what the method's other tables hold meanwhile. So many `threads` each hold as
    /// much.
    StateTable(std::size_t keyWords, std::size_t valueWords, Monitor& monitor, double bytesElsewhere = 0,
               int threads = 1);

    std::size_t size() const { return size_; }
    double bytes() const;
    /// The most that it may hold once one more record is added.
    double bytesWithOneMore() const;

    std::optional<std::size_t> find(std::span<const Word> key) const;
    /// The number of the key's record. A new record's value is all zeros.
    std::size_t findOrAdd(std::span<const Word> key);

    // For states that are bytes. A key made from them lasts until the next is made.
    static std::size_t wordsFor(std::size_t bytes) { return (bytes + sizeof(Word) - 1) / sizeof(Word); }
    std::span<const Word> keyFrom(std::span<const std::uint8_t> bytes);
    std::span<const std::uint8_t> keyBytes(std::size_t record, std::size_t bytes) const {
        return {reinterpret_cast<const std::uint8_t*>(key(record).data()), bytes};
    }

    std::span<const Word> key(std::size_t record) const {
        return {&blocks_[record / recordsInBlock][offset(record)], keyWords_};
    }
    std::span<Word> value(std::size_t record) {
        return {&blocks_[record / recordsInBlock][offset(record) + keyWords_], valueWords_};
    }

private:
    static constexpr std::size_t recordsInBlock = 4096;

    std::size_t offset(std::size_t record) const {
        return record % recordsInBlock * (keyWords_ + valueWords_);
    }
    std::size_t blockWords() const { return recordsInBlock * (keyWords_ + valueWords_); }
    /// The place in the index that holds the key, or else the free one where it belongs.
    std::size_t placeFor(std::span<const Word> key, Word hash) const;
    void requireMore(std::size_t words) const;
    void growIndex();

    std::size_t keyWords_;
    std::size_t valueWords_;
    Monitor* monitor_;
    double bytesElsewhere_;
    int threads_;
    std::vector<Word> padded_;
    std::size_t size_ = 0;
    std::vector<std::vector<Word>> blocks_;
    /// 0 for a free place; else the top of the key's hash, over the record's number plus one.
    std::vector<Word> index_;
};

} // namespace puzzlebench
