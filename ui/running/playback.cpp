#include "ui/running/playback.h"

#include <algorithm>
#include <cmath>

namespace puzzlebench {

Playback::Playback() {
    ticker_.setInterval(16);
    connect(&ticker_, &QTimer::timeout, this, &Playback::tick);
}

void Playback::open(std::shared_ptr<StepLog> log) {
    log_ = std::move(log);
    position_ = 0;
    target_ = 0;
    complete_ = false;
    setPlaying(true);
}

void Playback::close() {
    ticker_.stop();
    log_.reset();
    playing_ = false;
    complete_ = false;
    Q_EMIT stateChanged();
}

void Playback::markComplete() {
    complete_ = true;
    tick();
    Q_EMIT stateChanged();
}

void Playback::setPlaying(bool playing) {
    if (!log_)
        return;
    playing_ = playing;
    target_ = playing && atEnd() ? 0 : static_cast<double>(position_);
    sinceTick_.start();
    ticker_.start();
    tick();
    Q_EMIT stateChanged();
}

void Playback::stepBy(std::int64_t steps) {
    if (!log_)
        return;
    const double from = std::exchange(playing_, false) ? static_cast<double>(position_) : target_;
    target_ = std::max(0.0, from + static_cast<double>(steps));
    ticker_.start();
    tick();
    Q_EMIT stateChanged();
}

void Playback::tick() {
    constexpr double stepsAhead = 64;
    constexpr double secondsAhead = 0.1;
    constexpr double unlimited = 1e18;
    const auto available = static_cast<double>(log_->size());
    const double lead = playing_ ? speed_ * secondsAhead : 0;
    if (playing_) {
        // A method that is slower than the speed builds up no debt to be rushed through later.
        const double seconds = static_cast<double>(sinceTick_.restart()) / 1000;
        target_ = speed_ == flatOut ? available : std::min(target_ + speed_ * seconds, available + 1);
    }
    if (complete_)
        target_ = std::min(target_, available);
    log_->allow(static_cast<std::int64_t>(std::min(target_ + stepsAhead + lead, unlimited)));

    const auto due = static_cast<std::int64_t>(std::min(target_, available));
    const bool wasAtEnd = atEnd();
    if (due != position_) {
        const Frame frame = log_->frameAt(due);
        position_ = frame.counters.steps;
        target_ = std::max(target_, static_cast<double>(position_)); // the oldest steps may be gone
        Q_EMIT moved(frame);
    }
    if (atEnd())
        playing_ = false;
    if (!playing_ && target_ <= available)
        ticker_.stop();
    if (atEnd() != wasAtEnd)
        Q_EMIT stateChanged();
}

} // namespace puzzlebench
