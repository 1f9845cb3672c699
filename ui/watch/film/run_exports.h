#pragma once

#include "solvers/files/saving.h"
#include "ui/drawing/painter.h"
#include "ui/workspace/run/playback.h"

namespace puzzlebench {

/// A run to export. The method is run again, since it always takes the same steps.
struct RunExport {
    PuzzlePtr puzzle;
    PainterPtr painter;
    /// One that takes no steps gives way to the textbook method.
    QString method;
    RunPart part;
    std::stop_token stop;
    /// Told the share done, on the exporting thread.
    std::function<void(double)> progress = [](double) {};
};

// Each returns what was left out, in lower case, or nothing where the file holds every step.

/// A picture for each step, with its caption and counters. A long run is sampled evenly.
QString writeGif(const RunExport& run, const ByteSink& sink);
/// A row for each step.
QString writeStepsCsv(const RunExport& run, const ByteSink& sink);

/// Visits the moments of the part, but no more than `most`. Returns whether that was all of them.
bool visitMoments(const RunExport& run, std::int64_t most, const std::function<void(const Frame&)>& visit);

} // namespace puzzlebench
