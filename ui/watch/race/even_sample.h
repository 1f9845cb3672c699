#pragma once

#include <cstdint>
#include <vector>

namespace puzzlebench {

/// Evenly spaced items of a sequence whose length is not known beforehand. When it is full, every second item
/// goes, so it holds between half of `most` and all of it.
template <class Item>
class EvenSample {
public:
    /// `most` must be even.
    explicit EvenSample(std::size_t most) : most_(most) {}

    /// For each item of the sequence; `make` is called only for those that are kept.
    template <class Make>
    void offer(Make make) {
        if (offered_++ % stride_ != 0)
            return;
        if (items_.size() == most_) {
            for (std::size_t kept = 1; kept < most_ / 2; ++kept)
                items_[kept] = std::move(items_[2 * kept]);
            items_.resize(most_ / 2);
            stride_ *= 2;
        }
        items_.push_back(make());
    }

    const std::vector<Item>& items() const { return items_; }
    /// Item k is number k × stride of the sequence.
    std::int64_t stride() const { return stride_; }

private:
    std::size_t most_;
    std::vector<Item> items_;
    std::int64_t offered_ = 0;
    std::int64_t stride_ = 1;
};

} // namespace puzzlebench
