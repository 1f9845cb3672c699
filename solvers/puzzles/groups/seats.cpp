#include "solvers/puzzles/groups/seats.h"

#include <map>

namespace puzzlebench::groups {

std::vector<Seat> openSeatsOf(const Groups& puzzle) {
    std::vector<Seat> seats;
    std::map<int, std::optional<int>> firstSeatOfTwin; // by size
    for (int group = 0; group < puzzle.groups(); ++group) {
        std::optional<int> follows;
        if (puzzle.interchangeable(group))
            follows = std::exchange(firstSeatOfTwin[puzzle.sizes()[group]], static_cast<int>(seats.size()));
        for (int place = 0; place < puzzle.openSeats(group); ++place) {
            seats.push_back({group, follows});
            follows = static_cast<int>(seats.size()) - 1;
        }
    }
    for (auto seat = seats.rbegin(); seat != seats.rend(); ++seat)
        if (seat->follows)
            seats[*seat->follows].followers += 1 + seat->followers;
    return seats;
}

} // namespace puzzlebench::groups
