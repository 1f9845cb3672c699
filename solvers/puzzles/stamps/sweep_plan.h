#pragma once

#include "solvers/puzzles/stamps/methods.h"
#include "solvers/puzzles/stamps/partitions.h"

#include <bit>

namespace puzzlebench::stamps {

/// A bit for each lane of the frontier.
using Mask = std::uint32_t;

constexpr Mask lanesBelow(int lane) {
    return (Mask{1} << lane) - 1;
}

/// Visits every subset of the mask, in rising order.
template <class Visit>
void forSubsets(Mask all, Visit visit) {
    Mask subset = 0;
    do {
        visit(subset);
        subset = (subset - all) & all;
    } while (subset != 0);
}

/// The cells on the frontier at one moment. The lanes below `kink` are a line ahead of the others.
struct Front {
    Mask stamps = 0;
    Mask required = 0;
    int kink = 0;

    Mask optional() const { return stamps & ~required; }
    /// The stretches of taken stamps that lie side by side in one line.
    int runs(Mask taken) const { return std::popcount(taken & ~((taken << 1) & ~(Mask{1} << kink))); }
    std::size_t statesOf(Mask taken) const { return catalan[runs(taken)]; }
    std::size_t states() const;
    Cell cellIn(int lane) const;
    /// The front once the cell at the kink is passed.
    Front past(Cell cell) const;
};

/// Some neighbouring cells of one line, which the indexed sweep passes in one go.
struct Stage {
    static constexpr int mostLanes = 6;

    Mask lanes() const { return lanesBelow(after.kink) & ~lanesBelow(before.kink); }

    Front before;
    Front after;
    std::size_t states = 0; ///< of its largest front
    /// Counts are kept for `terms` numbers of stamps taken behind the frontier, from `fewest` up.
    int fewest = 0;
    int terms = 1;
    double mostBits = 0; ///< no count is longer
    /// Where it ends a line, and no required stamp lies ahead: the pieces that end in these lanes are
    /// counted.
    Mask endingLanes = 0;
};

/// All that is known of an indexed sweep before it begins.
struct SweepPlan {
    SweepPlan(const Stamps& puzzle, Goal goal);

    int mostRuns() const { return width / 2 + 1; }
    /// About the number of machine words that are added up in the stage, or in all stages.
    static double effort(const Stage& stage);
    double effort() const;

    int width = 0;
    bool sized = false; ///< whether sizes are told apart
    /// Half a turn maps the sheet and its middle frontier onto themselves, so the sweep ends there.
    bool halved = false;
    Sizes sizes;
    std::vector<Stage> stages;
    double mostBits = 0; ///< no total is longer
};

} // namespace puzzlebench::stamps
