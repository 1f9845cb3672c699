#pragma once

#include "solvers/puzzles/groups/puzzle.h"

namespace puzzlebench::groups {

struct Seat {
    int group = 0;
    /// The seat whose person must come earlier in the roster than this one's.
    std::optional<int> follows;
    /// The seats that follow this one, directly or not.
    int followers = 0;
    int person = 0;
};

/// In the order of filling.
std::vector<Seat> openSeatsOf(const Groups& puzzle);

} // namespace puzzlebench::groups
