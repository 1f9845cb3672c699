#pragma once

#include "solvers/core/run/step.h"

namespace puzzlebench::tiles {

// A board begins with a slot for each cell, which holds one of these, or a face as slotValue gives it.
inline constexpr Value emptyCell = 0;
inline constexpr Value sweptCell = -1;

constexpr Value slotValue(int face) {
    return face + 1;
}

enum class Phase { None, FirstHalf, SecondHalf, Join };

/// The slots after the cells, where `halves` shows its work: a ledger for each half, with the few tallies
/// that it touched last.
struct LedgerSlots {
    static constexpr int rowsShown = 5;

    /// The slots of one row. A row whose count is 0 is empty.
    enum Entry {
        TileSet, ///< see Design::radix
        Seam,    ///< a byte for each colour, the first cell's lowest
        Count,
        EntriesInRow
    };

    int cells = 0;

    int phase() const { return cells; }
    /// The pictures that the join has found so far.
    int total() const { return cells + 1; }
    int tallies(int half) const { return cells + 2 + half * ledgerSize; }
    int fillings(int half) const { return tallies(half) + 1; }
    /// The row touched last, from 1; 0 for none.
    int litRow(int half) const { return tallies(half) + 2; }
    int entry(int half, int row, Entry entry) const { return tallies(half) + 3 + row * EntriesInRow + entry; }
    int end() const { return tallies(2); }

private:
    static constexpr int ledgerSize = 3 + rowsShown * EntriesInRow;
};

} // namespace puzzlebench::tiles
