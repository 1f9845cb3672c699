#pragma once

#include "ui/watch/film/run_exports.h"

namespace puzzlebench {

// The slides of a run as a file. Each returns what was left out, in lower case.

QString writeGif(const RunExport& run, const ByteSink& sink);
/// A page for each slide.
QString writeSlidesPdf(const RunExport& run, const ByteSink& sink);
/// The last slide of the run's part.
QString writeSlidePng(const RunExport& run, const ByteSink& sink);

} // namespace puzzlebench
