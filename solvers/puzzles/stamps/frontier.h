#pragma once

// The sweep passes the cells one by one; the frontier is the last cell passed in each lane.
//
//     # # . . # #        All that matters of the choices so far is which frontier cells are in the piece,
//     . # . . . 1        and which of those are joined behind it. So a frontier is a byte for each lane: 0
//     for . 1 0 2 ?          a cell left out, else its part, numbered in order of appearance.

#include "solvers/puzzles/stamps/methods.h"

#include <algorithm>

namespace puzzlebench::stamps::frontier {

using Lanes = std::span<std::uint8_t>;

inline constexpr std::uint8_t newPart = 63;
static_assert(widestSweep < newPart);

/// Numbers the parts in order of appearance, so that equal frontiers are equal states. Returns their number.
inline int renumber(Lanes lanes) {
    std::array<std::uint8_t, newPart + 1> numbers{};
    std::uint8_t parts = 0;
    for (std::uint8_t& part : lanes) {
        if (part != 0 && numbers[part] == 0)
            numbers[part] = ++parts;
        part = numbers[part];
    }
    return parts;
}

/// Puts the lane's next cell into the piece. Returns the number of parts.
inline int take(Lanes lanes, int lane) {
    const std::uint8_t behind = lanes[lane];
    const std::uint8_t beside = lane > 0 ? lanes[lane - 1] : 0;
    for (std::uint8_t& part : lanes)
        part = part != 0 && (part == behind || part == beside) ? newPart : part;
    lanes[lane] = newPart;
    return renumber(lanes);
}

/// Leaves the lane's next cell out. False where that cuts a part off, which can then never be joined.
inline bool leave(Lanes lanes, int lane) {
    const std::uint8_t behind = std::exchange(lanes[lane], 0);
    return behind == 0 || (std::ranges::count(lanes, behind) > 0 && renumber(lanes) > 0);
}

} // namespace puzzlebench::stamps::frontier
