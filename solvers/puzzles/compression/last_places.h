#pragma once

#include "solvers/counting/hash_table.h"

#include <QtGlobal>

#include <span>

namespace puzzlebench::compression {

inline constexpr int noPlace = -1;

/// Where each value of a sequence was last met, for a walk from left to right.
class LastPlaces {
public:
    /// At its emptiest, the table has 16 slots of 17 bytes for every 7 values.
    static constexpr double bytesPerValue = 39;

    /// The table never grows, which would hold two copies at once and could not be stopped.
    LastPlaces(std::span<const qint64> sequence, std::size_t mostDifferent) : sequence_(sequence) {
        places_.reserve(mostDifferent);
    }

    /// Returns the place where this place's value was visited before, or noPlace.
    int visit(int place) {
        // A large table is far from the cache; asking early lets the waits overlap.
        constexpr int ahead = 16;
        if (place + ahead < std::ssize(sequence_))
            places_.prefetch(sequence_[place + ahead]);
        return std::exchange(places_.findOrAdd(sequence_[place], noPlace).first, place);
    }

private:
    std::span<const qint64> sequence_;
    HashTable<qint64, int> places_;
};

} // namespace puzzlebench::compression
