#pragma once

#include "solvers/core/run/monitor.h"

#include <array>
#include <span>
#include <vector>

namespace puzzlebench::stamps {

/// The number of ways in which so many runs on a frontier can be joined behind it without crossing.
inline constexpr std::array<std::size_t, 12> catalan{1, 1, 2, 5, 14, 42, 132, 429, 1430, 4862, 16796, 58786};

/// What passing a cell does to the run at some place.
enum class Regroup {
    Keep,
    Begin,      ///< a run that is joined to none comes before it
    Split,      ///< it becomes two runs, which are joined
    Join,       ///< it is joined to the run before it
    End,        ///< it leaves the frontier; no move where its part would be cut off
    JoinAndEnd, ///< Join, then End
};

/// From the rank of one partition to the rank of another.
struct Move {
    std::uint16_t from = 0;
    std::uint16_t to = 0;
};

/// Ranks the non-crossing partitions of runs, and holds every move between them. Rank 0 has all runs joined.
class Partitions {
public:
    Partitions(int mostRuns, Monitor& monitor);

    std::span<const Move> moves(Regroup how, int runs, int place) const {
        return moves_[static_cast<int>(how)][runs][how == Regroup::Keep ? 0 : place];
    }

private:
    template <class Item>
    using ForEachRun = std::array<Item, catalan.size()>;

    std::array<ForEachRun<ForEachRun<std::vector<Move>>>, 6> moves_;
};

/// One step in applying a partition that lies ahead of the frontier. Each joins a run to the one before it or
/// to none, and ends it, until one run is left.
struct Closing {
    /// Before the step. A step with one run only names the partition.
    int runs = 0;
    Regroup how = Regroup::Keep;
    int place = 0;
    /// The rank of the partition when it is read backwards.
    std::size_t reversed = 0;

    auto operator<=>(const Closing&) const = default;
};

/// For each number of runs, the steps of all partitions. Each leaves out those that it shares with the last.
std::vector<std::vector<Closing>> listClosings(int mostRuns, Monitor& monitor);

} // namespace puzzlebench::stamps
