#pragma once

#include "solvers/puzzles/stamps/row_table.h"

namespace puzzlebench::stamps {

/// A sweep that has reached the frontier which half a turn of the sheet maps onto itself.
struct Middle {
    const RowTable& table;
    Front front;
    int width;
    const Partitions& partitions;
    const Arithmetic& arithmetic;
    /// Enough for any tidy count.
    int limbs;
};

/// The pieces that touch the frontier, or with a modulus a number that has their residue.
BigInt piecesAcross(const Middle& middle, Monitor& monitor);

} // namespace puzzlebench::stamps
