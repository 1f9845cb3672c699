#include "ui/workspace/answer_review.h"

#include "solvers/core/solve.h"

namespace puzzlebench {
namespace {

constexpr double secondsToReview = 2;
constexpr double secondsToCountSizes = 5;

} // namespace

AnswerReview::AnswerReview(const Document& document, const Runner& runner, JobGroup& jobs)
    : document_(document), runner_(runner), checking_(jobs), counting_(jobs) {}

void AnswerReview::restart() {
    for (Job* job : {&lookingAhead_, &checking_, &counting_})
        job->stop();
    preview_.reset();
    check_.reset();
    countsBySize_.clear();
    const Kind& kind = document_.puzzle()->kind();
    if (runner_.state() == Runner::State::Idle && kind.answerIsSolution)
        lookAhead();
    estimateLongCount();
    if (runner_.state() == Runner::State::Answered && !runner_.outcome().bestScore)
        checkBySecondMethod();
    if (runner_.state() == Runner::State::Answered && kind.countsBySize())
        countAllSizes();
    Q_EMIT changed();
}

std::optional<qint64> AnswerReview::sizeAskedFor() const {
    const Puzzle& puzzle = *document_.puzzle();
    return toInteger(puzzle.draft().fields.value(puzzle.kind().sizeField));
}

void AnswerReview::lookAhead() {
    lookingAhead_.start(
        [puzzle = document_.puzzle()](RunControl& control) {
            return solve(*puzzle, {.budget = {secondsToReview}}, {.stop = control.stopToken()});
        },
        [this](Outcome outcome) {
            preview_ = std::move(outcome);
            Q_EMIT changed();
        });
}

void AnswerReview::estimateLongCount() {
    const PuzzlePtr& puzzle = document_.puzzle();
    if (estimated_ && estimated_->posesSameProblem(*puzzle))
        return;
    estimated_ = puzzle;
    estimate_.reset();
    if (!dynamic_cast<const Estimator*>(puzzle.get()))
        return;
    // Nobody has asked for it, so it leaves the cores and the memory to whoever does.
    const Budget modest{
        .bytes = std::min<std::int64_t>(defaultMemoryBudget() / 8, 256 << 20), .threads = 1, .pool = nullptr};
    estimating_.start([puzzle](RunControl& control) { return estimateCount(*puzzle, control); },
                      [this](const Estimate& estimate) {
                          if (estimate.isExact())
                              return;
                          estimate_ = estimate;
                          Q_EMIT changed();
                      },
                      {}, modest);
}

void AnswerReview::checkBySecondMethod() {
    checking_.start(
        [puzzle = runner_.puzzle(), outcome = runner_.outcome()](RunControl& control) {
            try {
                const QString second =
                    verify(*puzzle, {.budget = {secondsToReview}}, outcome, {.stop = control.stopToken()});
                return Check{true, puzzle->kind().method(second).title};
            } catch (const Disagreement& disagreement) {
                return Check{false, disagreement.message()};
            }
        },
        [this](Check check) {
            check_ = std::move(check);
            Q_EMIT changed();
        });
}

void AnswerReview::countAllSizes() {
    countsBySize_ = runner_.outcome().bySize;
    counting_.start(
        [puzzle = runner_.puzzle()](RunControl& control) {
            const Request request{.goal = Goal::CountBySize, .budget = {secondsToCountSizes}};
            return solve(*puzzle, request, {.stop = control.stopToken()}).bySize;
        },
        [this](std::vector<BigInt> counts) {
            countsBySize_ = std::move(counts);
            Q_EMIT changed();
        });
}

} // namespace puzzlebench
