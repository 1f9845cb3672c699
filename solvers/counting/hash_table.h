#pragma once

#include <absl/container/flat_hash_map.h>

#include <iterator>

namespace puzzlebench {

/// Abseil's hash map, made safe where memory runs out. Growing in place, that one records its new capacity
/// before it allocates, and frees a wrong pointer if the allocation fails. This one moves into a larger table
/// instead.
template <class Key, class Mapped>
class HashTable : private absl::flat_hash_map<Key, Mapped> {
    using Base = absl::flat_hash_map<Key, Mapped>;

public:
    using Base::begin;
    using Base::clear;
    using Base::contains;
    using Base::end;
    using Base::find;
    using Base::prefetch;
    using Base::size;

    void reserve(std::size_t entries) {
        if (entries <= Base::capacity() / 8 * 7) // Abseil grows a table once seven eighths are full
            return;
        Base larger(entries / 7 * 8 + 8);
        larger.insert(std::make_move_iterator(begin()), std::make_move_iterator(end()));
        Base::swap(larger);
    }

    /// The key's value, and whether the key is new and so has got this one.
    std::pair<Mapped&, bool> findOrAdd(const Key& key, const Mapped& value = {}) {
        reserve(size() + 1);
        const auto [entry, isNew] = Base::try_emplace(key, value);
        return {entry->second, isNew};
    }

    Mapped& operator[](const Key& key) { return findOrAdd(key).first; }
};

} // namespace puzzlebench
