#pragma once

#include "solvers/core/run/monitor.h"
#include "solvers/puzzles/tiles/model/slots.h"

namespace puzzlebench::tiles {

/// Shows the tallies of one half on the board. A tally that is on show keeps its row; another takes the
/// oldest row, so the ledger holds still while it is read.
class Ledger {
public:
    Ledger(LedgerSlots slots, int half, Monitor& monitor) : slots_(slots), half_(half), monitor_(monitor) {}

    void show(Value tileSet, Value seam, Value count) {
        const int row = rowFor(tileSet, seam);
        monitor_.set(slots_.entry(half_, row, LedgerSlots::TileSet), tileSet);
        monitor_.set(slots_.entry(half_, row, LedgerSlots::Seam), seam);
        monitor_.set(slots_.entry(half_, row, LedgerSlots::Count), count);
        monitor_.set(slots_.litRow(half_), row + 1);
    }

    void showTotals(Value fillings, Value tallies) {
        monitor_.set(slots_.fillings(half_), fillings);
        monitor_.set(slots_.tallies(half_), tallies);
    }

    void dim() { monitor_.set(slots_.litRow(half_), 0); }

private:
    int rowFor(Value tileSet, Value seam) {
        for (int row = 0; row < LedgerSlots::rowsShown; ++row) {
            const auto shown = [&](LedgerSlots::Entry entry) {
                return monitor_.board()[slots_.entry(half_, row, entry)];
            };
            if (shown(LedgerSlots::TileSet) == tileSet && shown(LedgerSlots::Seam) == seam &&
                shown(LedgerSlots::Count) > 0)
                return row;
        }
        return std::exchange(oldestRow_, (oldestRow_ + 1) % LedgerSlots::rowsShown);
    }

    LedgerSlots slots_;
    int half_;
    Monitor& monitor_;
    int oldestRow_ = 0;
};

} // namespace puzzlebench::tiles
