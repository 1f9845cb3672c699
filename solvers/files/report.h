#pragma once

#include "solvers/core/model/puzzle.h"
#include "solvers/files/saving.h"

namespace puzzlebench {

/// An answer and its solutions, which are listed only while they are written.
struct Report {
    PuzzlePtr puzzle;
    Outcome outcome;
    /// How many solutions to list at most. Without it, all of them.
    std::optional<BigInt> most;
};

/// Why all of the solutions would be too many for a file of so many bytes, in lower case. Empty where they
/// fit. Where the answer has not counted them, this counts for so many seconds at most.
QString tooManySolutions(const Report& report, double bytes, double seconds, RunControl& control);

/// `puzzle`, `answer`, `method` and `stats`, as `--json` prints them.
QJsonObject toJson(const Puzzle& puzzle, const Outcome& outcome);

// Each returns how many solutions it has listed.
BigInt writeText(const Report& report, const ByteSink& sink, RunControl& control);
BigInt writeCsv(const Report& report, const ByteSink& sink, RunControl& control);
BigInt writeJson(const Report& report, const ByteSink& sink, RunControl& control);

} // namespace puzzlebench
