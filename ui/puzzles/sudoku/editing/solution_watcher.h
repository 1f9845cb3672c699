#pragma once

#include "solvers/counting/estimate.h"
#include "solvers/puzzles/sudoku/play/setting.h"
#include "ui/puzzles/sudoku/drawing/annotations.h"
#include "ui/workspace/run/job.h"

namespace puzzlebench::sudoku {

/// What the setter's puzzle leaves open, worked out anew in the background after each change: how many
/// solutions it has, their digits, or else which clues conflict.
class SolutionWatcher {
public:
    /// `changed` is called whenever there is more to show.
    explicit SolutionWatcher(std::function<void()> changed);

    void follow(std::shared_ptr<const Sudoku> sudoku, bool setting);
    /// For a player it only seeks a conflict, and only once it is told that there is one.
    void setSetting(bool setting);
    void setUnsolvable(bool unsolvable);

    bool showsCandidates() const { return showsCandidates_; }
    void setShowsCandidates(bool on);

    /// "12 solutions", and what the board shows of them.
    QString headline() const;
    QString detail() const;
    /// Why there is no solution; else empty.
    QString conflictText() const;
    void annotate(Annotations& annotations) const;

private:
    /// Starts whatever is still to be found out.
    void advance();
    bool hasFew() const;

    std::function<void()> changed_;
    std::shared_ptr<const Sudoku> sudoku_;
    bool setting_ = false;
    bool showsCandidates_;

    bool unsolvable_ = false;
    bool gaveUp_ = false;
    std::optional<Estimate> count_;
    std::optional<TrueCandidates> candidates_;
    std::optional<ClueSet> conflict_;
    Job job_;
};

} // namespace puzzlebench::sudoku
