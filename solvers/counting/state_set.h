#pragma once

#include "solvers/counting/layers.h"

namespace puzzlebench {

/// The states of one layer, numbered in order of arrival.
class StateSet {
public:
    std::size_t size() const { return size_; }
    StateView operator[](std::size_t number) const {
        return std::span(states_).subspan(number * width_, width_);
    }
    bool contains(StateView state) const { return size_ > 0 && table_[placeOf(state)] != vacant; }
    /// Adds the state if it is new.
    std::uint32_t numberOf(StateView state, Monitor& monitor);

    /// What one state may cost, with the room that growing needs.
    static double bytesPerState(std::size_t width) { return 2.0 * static_cast<double>(width) + 16; }

private:
    static constexpr std::uint32_t vacant = ~std::uint32_t{0};

    std::size_t placeOf(StateView state) const;
    void grow(Monitor& monitor);

    std::vector<std::uint8_t> states_;
    /// Open addressing, at most half full.
    std::vector<std::uint32_t> table_;
    std::size_t width_ = 0;
    std::size_t size_ = 0;
};

} // namespace puzzlebench
