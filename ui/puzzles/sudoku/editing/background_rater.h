#pragma once

#include "solvers/puzzles/sudoku/play/status.h"
#include "ui/workspace/run/job.h"

namespace puzzlebench::sudoku {

/// Keeps the status of the open puzzle, which it works out unasked.
class BackgroundRater {
public:
    const PuzzleStatus& status() const { return status_; }
    void follow(const std::shared_ptr<const Sudoku>& sudoku, const std::function<void()>& done);

private:
    void seekContradiction(const std::shared_ptr<const Sudoku>& sudoku, const std::function<void()>& done);

    PuzzleStatus status_;
    Job job_;
};

} // namespace puzzlebench::sudoku
