#pragma once

#include "solvers/core/model/format.h"

#include <QSet>

namespace puzzlebench::sudoku {

/// Passes entries on in their order. A 16 × 16 whose givens fit several alphabets gets the one that the other
/// grids of the file are written in, and waits a while for such a grid.
class AlphabetSettler {
public:
    explicit AlphabetSettler(const EntrySink& sink) : sink_(sink) {}

    void take(Entry&& entry);
    /// From a grid that is no entry, as a printed solution is.
    void learnFrom(const Entry& entry);
    /// Gives up waiting.
    void flush();

private:
    const EntrySink& sink_;
    QSet<QString> seen_;
    std::vector<Entry> waiting_;
};

} // namespace puzzlebench::sudoku
