#pragma once

#include "solvers/collection/progress.h"
#include "solvers/collection/table.h"

namespace puzzlebench::collection {

/// Work on every valid row that still lacks its result, on all the budget's threads.
///
/// It goes in rounds. A puzzle that uses up its allowance is put off to the next round, which gives eight
/// times as much. So an endless one holds nothing back, and only a stop, which throws Stopped, ends its
/// turns.
struct TableRun {
    Table table;
    /// The rows to take before the others, in this order.
    std::span<const Row> first;
    Progress& progress;
    std::stop_token stop;
    Budget budget;
    double firstAllowance = 2; ///< seconds

    /// By the method of the table's answers.
    void solve() const;
    /// A column of figures that is not measured while reading. `measured` is called for each row, on any
    /// thread.
    void measure(int column, const std::function<void(Row)>& measured = {}) const;
};

} // namespace puzzlebench::collection
