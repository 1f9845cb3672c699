#include "solvers/core/run/monitor.h"

namespace puzzlebench {

Monitor::Monitor(Board start, const Request& request, Observer observer)
    : RunControl(request.budget, observer.stop, request.seed),
      frame_{.board = std::move(start)},
      goal_(request.goal),
      enough_(request.limit),
      observer_(std::move(observer)),
      watched_(static_cast<bool>(observer_.step)) {
    keepShareIn(frame_.counters.share);
    if (observer_.progress)
        onProgress([this](double) { observer_.progress(frame_); });
}

void Monitor::stepWithReason(const Phrase& phrase, int focus, std::shared_ptr<const StepReason> reason) {
    frame_.step.reason = std::move(reason);
    step(phrase, focus);
    frame_.step.reason.reset(); // here, so that steps without a reason pay nothing
}

void Monitor::solution(const Phrase& phrase, int focus, const StepValues& values) {
    recordSolution();
    step(phrase, focus, values);
    stopIfEnough();
}

void Monitor::solution() {
    recordSolution();
    work();
    stopIfEnough();
}

void Monitor::addFound(const BigInt& solutions) {
    frame_.found += solutions;
    stopIfEnough();
}

void Monitor::absorb(const Frame& news) {
    frame_.counters.guesses += news.counters.guesses;
    frame_.counters.backtracks += news.counters.backtracks;
    addStates(news.counters.states);
    addMerges(news.counters.merges);
    addFound(news.found);
    check();
}

void Monitor::score(Value score) {
    if (frame_.bestScore >= score)
        return;
    frame_.bestScore = score;
    result_ = frame_.board;
    if (observer_.solution)
        observer_.solution(frame_.board);
}

void Monitor::passOnStep() {
    observer_.step(frame_, changes_);
    changes_.clear();
    checkSoon(); // the observer may have waited, or asked to stop
}

void Monitor::recordSolution() {
    ++frame_.found;
    if (!result_)
        result_ = frame_.board;
    if (observer_.solution) {
        observer_.solution(frame_.board);
        checkSoon(); // the observer reads the whole board, which may take far longer than a step
    }
}

void Monitor::stopIfEnough() const {
    if (enough_ && frame_.found >= *enough_)
        throw Enough();
}

} // namespace puzzlebench
