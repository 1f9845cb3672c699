#pragma once

#include "solvers/puzzles/sudoku/play/status.h"
#include "ui/workspace/run/job.h"

namespace puzzlebench::sudoku {

/// Keeps the status of the open puzzle, which it works out unasked.
class BackgroundRater {
public:
    const PuzzleStatus& status() const { return status_; }
    bool gaveUp() const { return gaveUp_; }
    void follow(const std::shared_ptr<const Sudoku>& sudoku, const std::function<void()>& done);

private:
    void rateUpTo(logic::Rating ceiling, const std::shared_ptr<const Sudoku>& sudoku,
                  const std::function<void()>& done);

    PuzzleStatus status_;
    bool gaveUp_ = false;
    Job job_;
};

} // namespace puzzlebench::sudoku
