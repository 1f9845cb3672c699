#pragma once

#include "solvers/puzzles/sudoku/logic/solving.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "ui/workspace/run/job.h"

namespace puzzlebench::sudoku {

/// What can be said of a puzzle without giving anything away.
struct Appraisal : logic::Assessment {
    /// Where the rules contradict each other: how, and the cells at fault. Only an Appraiser tells.
    QString fault;
    Cells faults;
    /// "Hard · 3.2", or what stands in its place.
    QString summary;
};

Appraisal appraise(const Sudoku& sudoku, RunControl& control);

/// Keeps the appraisal of the open puzzle, which it works out unasked.
class Appraiser {
public:
    const Appraisal& appraisal() const { return appraisal_; }
    void follow(const std::shared_ptr<const Sudoku>& sudoku, const std::function<void()>& done);

private:
    void seekContradiction(const std::shared_ptr<const Sudoku>& sudoku, const std::function<void()>& done);

    Appraisal appraisal_;
    Job job_;
};

} // namespace puzzlebench::sudoku
