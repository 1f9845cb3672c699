#pragma once

#include "ui/watch/film/run_exports.h"
#include "ui/watch/film/slide.h"

namespace puzzlebench {

/// A slide for each step of a run or a race. Of a long one there are excerpts, or where it is hurried an even
/// sample.
struct SlideShow {
    static constexpr std::int64_t mostSlides = 240;

    std::vector<Slide> slides;
    /// What was left out, in lower case; empty where each step has its slide.
    QString omitted;
    bool hasEveryStep = true;
};

/// It reports the first half of the export's progress.
SlideShow makeSlides(const RunExport& run);

} // namespace puzzlebench
