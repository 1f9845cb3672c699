#pragma once

#include "solvers/counting/estimate.h"
#include "ui/workspace/document.h"
#include "ui/workspace/run/runner.h"

namespace puzzlebench {

/// What is worked out beside a run, where that is quick: whether the puzzle has a solution before anybody
/// solves it, an estimate where counting would take long, and afterwards a check by a second method and the
/// counts by size.
class AnswerReview : public QObject {
    Q_OBJECT

public:
    struct Check {
        bool agreed = false;
        /// The title of the second method, or else how the two differ.
        QString detail;
    };

    AnswerReview(const Document& document, const Runner& runner, JobGroup& jobs);

    /// Call when the runner's state or the problem has changed.
    void restart();

    /// Only while the runner is idle, and for a puzzle that asks for its only solution.
    const std::optional<Outcome>& preview() const { return preview_; }
    /// Only where the count is not quick.
    const std::optional<Estimate>& estimate() const { return estimate_; }
    const std::optional<Check>& check() const { return check_; }
    /// What the run itself has counted, until all sizes are known.
    const std::vector<BigInt>& countsBySize() const { return countsBySize_; }
    /// The one size that the puzzle asks for, if it does.
    std::optional<qint64> sizeAskedFor() const;

Q_SIGNALS:
    void changed();

private:
    void lookAhead();
    void estimateLongCount();
    void checkBySecondMethod();
    void countAllSizes();

    const Document& document_;
    const Runner& runner_;
    std::optional<Outcome> preview_;
    PuzzlePtr estimated_;
    std::optional<Estimate> estimate_;
    std::optional<Check> check_;
    std::vector<BigInt> countsBySize_;
    Job lookingAhead_;
    Job estimating_;
    Job checking_;
    Job counting_;
};

} // namespace puzzlebench
