#pragma once

#include "solvers/files/saving.h"
#include "ui/drawing/painter.h"
#include "ui/watch/code/code_text.h"
#include "ui/workspace/run/playback.h"

namespace puzzlebench {

/// A run to export. The method is run again, since it always takes the same steps.
struct RunExport {
    PuzzlePtr puzzle;
    PainterPtr painter;
    /// One that takes no steps gives way to the textbook method.
    QString method;
    RunPart part;
    /// For slides. With a second method they show a race, which leaves no room for the code or the tree.
    QString rival;
    std::optional<tracing::CodeText::Form> code;
    bool withTree = false;
    /// A GIF then takes half a minute in all, and does not wait for its captions to be read.
    bool hurried = false;
    std::stop_token stop;
    /// Told the share done, on the exporting thread.
    std::function<void(double)> progress = [](double) {};

    /// The same, stopped by this control and reporting to it.
    RunExport under(RunControl& control) const;
};

/// A row for each step. Returns what was left out, in lower case, or nothing where the file holds every step.
QString writeStepsCsv(const RunExport& run, const ByteSink& sink);

/// Visits the moments of the part, but no more than `most`. Returns whether that was all of them. `log` gets
/// every step, also those before the part.
bool visitMoments(const RunExport& run, std::int64_t most, const std::function<void(const Frame&)>& visit,
                  StepLog* log = nullptr);

} // namespace puzzlebench
