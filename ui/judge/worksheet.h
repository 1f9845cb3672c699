#pragma once

#include "solvers/files/saving.h"
#include "ui/board/editor.h"

namespace puzzlebench {

struct WorksheetOptions {
    QString title;
    int exercises = 6;
    /// As Problem::random takes it.
    int size = 5;
    std::uint64_t seed = 1;
};

/// Different instances, to be solved by hand. Where a size has too few, the rest are larger, and there are
/// fewer than were asked for only where the largest has too few as well.
std::vector<PuzzlePtr> drawExercises(const Kind& kind, const WorksheetOptions& options, RunControl& control);

/// A PDF with the exercises, and their answer key from a new page on. Returns what the user should know of
/// it.
QString writeWorksheet(const View& view, const WorksheetOptions& options, const ByteSink& sink,
                       RunControl& control);

} // namespace puzzlebench
