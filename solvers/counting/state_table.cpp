#include "solvers/counting/state_table.h"

#include <algorithm>

namespace puzzlebench {
namespace {

constexpr Word recordMask = (Word{1} << 40) - 1;

Word hashOf(std::span<const Word> key) {
    constexpr Word oddMultiplier = 0x9E3779B97F4A7C15;
    const auto stir = [](Word word) { return (word ^ word >> 32) * oddMultiplier; };
    Word hash = 0;
    for (const Word word : key)
        hash = stir(stir(hash ^ word));
    return hash ^ hash >> 32;
}

Word indexEntry(Word hash, std::size_t record) {
    return (hash & ~recordMask) | (record + 1);
}

} // namespace

StateTable::StateTable(std::size_t keyWords, std::size_t valueWords, Monitor& monitor, double bytesElsewhere,
                       int threads)
    : keyWords_(keyWords),
      valueWords_(valueWords),
      monitor_(&monitor),
      bytesElsewhere_(bytesElsewhere),
      threads_(threads),
      index_(64) {}

double StateTable::bytes() const {
    return static_cast<double>((blocks_.size() * blockWords() + index_.size()) * sizeof(Word));
}

double StateTable::bytesWithOneMore() const {
    return bytes() + static_cast<double>((blockWords() + index_.size()) * sizeof(Word));
}

std::span<const Word> StateTable::keyFrom(std::span<const std::uint8_t> bytes) {
    padded_.resize(keyWords_);
    std::ranges::copy(bytes, reinterpret_cast<std::uint8_t*>(padded_.data()));
    return padded_;
}

std::optional<std::size_t> StateTable::find(std::span<const Word> key) const {
    const Word entry = index_[placeFor(key, hashOf(key))];
    return entry == 0 ? std::nullopt : std::optional((entry & recordMask) - 1);
}

std::size_t StateTable::findOrAdd(std::span<const Word> key) {
    const Word hash = hashOf(key);
    Word& entry = index_[placeFor(key, hash)];
    if (entry != 0)
        return (entry & recordMask) - 1;

    if (size_ % recordsInBlock == 0) {
        requireMore(blockWords());
        blocks_.emplace_back().reserve(blockWords());
    }
    std::vector<Word>& block = blocks_.back();
    block.insert(block.end(), key.begin(), key.end());
    block.resize(block.size() + valueWords_);
    entry = indexEntry(hash, size_++);
    monitor_->addStates(1);
    if (2 * size_ > index_.size())
        growIndex();
    return size_ - 1;
}

std::size_t StateTable::placeFor(std::span<const Word> key, Word hash) const {
    const std::size_t last = index_.size() - 1;
    for (std::size_t place = hash & last;; place = (place + 1) & last) {
        const Word entry = index_[place];
        if (entry == 0 ||
            ((entry ^ hash) <= recordMask && std::ranges::equal(key, this->key((entry & recordMask) - 1))))
            return place;
    }
}

void StateTable::requireMore(std::size_t words) const {
    monitor_->requireMemory(
        threads_ * (bytesElsewhere_ + bytes() + static_cast<double>(words * sizeof(Word))),
        Tr::noop("try a method that needs no tables, such as the textbook one, or pin more of the board"));
}

void StateTable::growIndex() {
    constexpr std::size_t placesAtOnce = 4096;
    const std::size_t places = 2 * index_.size();
    requireMore(index_.size());
    index_ = std::vector<Word>();
    index_.reserve(places);
    while (index_.size() < places) {
        index_.resize(std::min(places, index_.size() + placesAtOnce));
        monitor_->work(placesAtOnce / 64);
    }
    for (std::size_t record = 0; record < size_; ++record) {
        const Word hash = hashOf(key(record));
        index_[placeFor(key(record), hash)] = indexEntry(hash, record);
        monitor_->work();
    }
}

} // namespace puzzlebench
