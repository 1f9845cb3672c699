#pragma once

#include "solvers/puzzles/stamps/puzzle.h"

namespace puzzlebench::stamps {

extern const char* const floodInWords;
extern const char* const growInWords;
extern const char* const sweepInWords;

/// It recurses once for each stamp that it chooses.
inline constexpr int mostChosenByFlood = 2000;
inline constexpr int widestSweep = 32;
inline constexpr int widestIndexed = 20;

Finding floodEverySet(const Stamps& puzzle, Monitor& monitor);
Finding growEveryPiece(const Stamps& puzzle, Monitor& monitor);
Finding sweepFrontier(const Stamps& puzzle, Monitor& monitor);
Finding sweepIndexed(const Stamps& puzzle, Monitor& monitor);

/// The order in which the sweep passes the cells: over the smallest rectangle that holds every stamp, in
/// lines that run across its shorter side.
struct SweepOrder {
    explicit SweepOrder(const Stamps& puzzle);

    int length() const { return width * lines; }
    int cellAt(int position) const {
        return first + position / width * toNextLine + position % width * toNextCell;
    }

    int width = 0;
    int lines = 0;
    int first = 0;
    int toNextCell = 1;
    int toNextLine = 1;
};

} // namespace puzzlebench::stamps
