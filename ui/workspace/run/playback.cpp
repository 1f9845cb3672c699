#include "ui/workspace/run/playback.h"

#include <algorithm>

namespace puzzlebench {

Playback::Playback() {
    ticker_.setInterval(16);
    connect(&ticker_, &QTimer::timeout, this, &Playback::tick);
}

void Playback::open(PuzzlePtr puzzle, const std::vector<std::shared_ptr<StepLog>>& logs) {
    puzzle_ = std::move(puzzle);
    tracks_.clear();
    for (const auto& log : logs)
        tracks_.push_back({log});
    position_ = 0;
    announced_ = 0;
    part_ = {};
    setPlaying(true);
}

void Playback::close() {
    ticker_.stop();
    tracks_.clear();
    puzzle_.reset();
    playing_ = false;
    part_ = {};
    Q_EMIT stateChanged();
}

void Playback::markComplete(std::size_t log) {
    tracks_.at(log).complete = true;
    tick();
    Q_EMIT stateChanged();
}

bool Playback::isComplete() const {
    return isOpen() && std::ranges::all_of(tracks_, &Track::complete);
}

std::int64_t Playback::oldest() const {
    std::int64_t step = 0;
    for (const Track& track : tracks_)
        step = std::max(step, track.log->oldest());
    return step;
}

std::int64_t Playback::available() const {
    std::int64_t longest = 0;
    std::int64_t slowest = std::numeric_limits<std::int64_t>::max();
    for (const Track& track : tracks_) {
        const std::int64_t size = track.log->size();
        longest = std::max(longest, size);
        slowest = track.complete ? slowest : std::min(slowest, size);
    }
    return std::min(longest, slowest);
}

std::vector<Playback::Phase> Playback::phases() const {
    std::vector<Phase> all;
    for (const Track& track : tracks_)
        for (const auto& [number, step] : track.log->phases())
            all.push_back({number, puzzle_->caption(step.phrase->phase, step.values)});
    std::ranges::stable_sort(all, {}, &Phase::step);
    return all;
}

bool Playback::offers(Landmark landmark) const {
    return std::ranges::any_of(tracks_, [landmark](const Track& track) {
        const bool mayCome =
            !track.complete && landmark != Landmark::Phase && track.log->hasHad(Landmark::Guess);
        return mayCome || track.log->hasHad(landmark);
    });
}

void Playback::setSpeedNumber(int number) {
    speed_ = std::clamp(number, 0, static_cast<int>(speeds.size()) - 1);
    Q_EMIT stateChanged();
}

void Playback::setPlaying(bool playing) {
    playing_ = playing && isOpen();
    sought_.reset();
    target_ = playing && atEnd() ? 0 : static_cast<double>(position_);
    sinceTick_.start();
    restart();
}

void Playback::stepBy(std::int64_t steps) {
    // Clicks add up while a slow method is still on its way to the last one.
    seek((playing_ || sought_ ? position_ : static_cast<std::int64_t>(target_)) + steps);
}

void Playback::seek(std::int64_t step) {
    playing_ = false;
    sought_.reset();
    target_ = static_cast<double>(std::max<std::int64_t>(step, 0));
    restart();
}

void Playback::jump(Landmark landmark, bool forwards) {
    if (forwards) {
        playing_ = false;
        sought_ = landmark;
        restart();
        return;
    }
    std::int64_t step = 0;
    for (const Track& track : tracks_)
        step = std::max(step, track.log->findBefore(position_, landmark).value_or(0));
    seek(step);
}

void Playback::markPart(bool asEnd) {
    if (asEnd)
        part_ = {part_.first < position_ ? part_.first : 0,
                 part_.last == position_ ? std::nullopt : std::optional(position_)};
    else
        part_ = {part_.first == position_ ? 0 : position_,
                 part_.last > position_ ? part_.last : std::nullopt};
    Q_EMIT stateChanged();
}

void Playback::restart() {
    if (!isOpen())
        return;
    ticker_.start();
    tick();
    Q_EMIT stateChanged();
}

std::optional<std::int64_t> Playback::findAfter(std::int64_t step, Landmark landmark) const {
    std::optional<std::int64_t> nearest;
    for (const Track& track : tracks_)
        if (const auto found = track.log->findAfter(step, landmark);
            found && *found <= nearest.value_or(available()))
            nearest = found;
    return nearest;
}

/// Returns whether playing has come up against a guess.
bool Playback::advanceTarget() {
    // Read before the logs are searched, so that no step up to here can have been missed.
    const auto reachable = static_cast<double>(available());
    if (sought_) {
        const auto found = findAfter(position_, *sought_);
        target_ = found ? static_cast<double>(*found) : reachable;
        if (found || isComplete())
            sought_.reset();
    } else if (playing_) {
        // A method that is slower than the speed builds up no debt to be rushed through later.
        const double seconds = static_cast<double>(sinceTick_.restart()) / 1000;
        target_ = speed() == flatOut ? reachable : std::min(target_ + speed() * seconds, reachable + 1);
    }
    if (isComplete())
        target_ = std::min(target_, reachable);
    if (!playing_ || !stopsBeforeGuesses_)
        return false;
    const auto guess = findAfter(position_, Landmark::Guess);
    if (!guess) {
        target_ = std::min(target_, reachable);
        return false;
    }
    const bool reached = target_ >= static_cast<double>(*guess - 1);
    target_ = std::min(target_, static_cast<double>(*guess - 1));
    return reached;
}

/// The method runs ahead so that the timeline has a future to drag to. Where steps are large it must not, or
/// the log would drop them unseen; so it at most doubles its lead in a tick. Returns whether it may go on.
bool Playback::allowSteps() {
    constexpr double leastAhead = 64;
    constexpr double mostAhead = 100'000;
    constexpr std::size_t bytesAhead = std::size_t{8} << 20;
    constexpr double secondsAhead = 0.1;
    const double lead = playing_ ? speed() * secondsAhead : 0;
    bool growing = false;
    for (const Track& track : tracks_) {
        const auto size = static_cast<double>(track.log->size());
        const double pace = sought_ ? size : lead;
        const double needed = target_ + leastAhead + std::min(pace, 2 * mostAhead);
        const double welcome = track.log->bytes() < bytesAhead ? std::min(target_ + mostAhead, 2 * size) : 0;
        const double allowed = std::max(needed, welcome);
        track.log->allow(static_cast<std::int64_t>(allowed));
        growing |= !track.complete && size + 1 <= allowed;
    }
    return growing;
}

void Playback::tick() {
    const bool wasAtEnd = atEnd();
    const bool atGuess = advanceTarget();
    const bool growing = allowSteps();
    const std::int64_t reachable = available();
    target_ = std::max(target_, static_cast<double>(oldest()));
    if (std::exchange(announced_, reachable) != reachable)
        Q_EMIT grew();
    const int offered =
        offers(Landmark::Guess) + offers(Landmark::Solution) * 2 + offers(Landmark::Phase) * 4;
    const bool offersOther = std::exchange(offered_, offered) != offered;
    if (const std::int64_t due = std::min(static_cast<std::int64_t>(target_), reachable); due != position_) {
        const Frame frame = tracks_.front().log->frameAt(due);
        position_ = std::max(due, frame.counters.steps); // the oldest steps may just have gone
        Q_EMIT moved(frame);
    }
    if (atEnd() || atGuess)
        playing_ = false;
    if (!playing_ && !sought_ && !growing)
        ticker_.stop();
    if (atEnd() != wasAtEnd || atGuess || offersOther)
        Q_EMIT stateChanged();
    if (atGuess)
        Q_EMIT reachedGuess();
}

} // namespace puzzlebench
