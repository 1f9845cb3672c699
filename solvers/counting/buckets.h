#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace puzzlebench {

/// Values grouped by a small whole number, in one array.
template <class Value>
class Buckets {
public:
    using Entry = std::pair<std::uint32_t, Value>;

    Buckets() = default;
    Buckets(std::size_t keys, std::span<const Entry> entries) : starts_(keys + 1), values_(entries.size()) {
        for (const Entry& entry : entries)
            ++starts_[entry.first];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (const Entry& entry : entries)
            values_[--starts_[entry.first]] = entry.second;
    }

    std::span<const Value> operator[](std::size_t key) const {
        return {values_.data() + starts_[key], values_.data() + starts_[key + 1]};
    }
    std::size_t size() const { return values_.size(); }
    double bytes() const {
        return static_cast<double>(starts_.size() * sizeof(std::size_t) + values_.size() * sizeof(Value));
    }

private:
    std::vector<std::size_t> starts_;
    std::vector<Value> values_;
};

} // namespace puzzlebench
