#include "ui/workspace/run/runner.h"

#include "solvers/core/solve.h"
#include "ui/workspace/run/large_objects.h"
#include "ui/workspace/run/watching.h"

namespace puzzlebench {

/// The worker overwrites it and the window empties it, so a slow window never builds up a queue.
struct Runner::Mailbox {
    std::mutex mutex;
    std::optional<Frame> latest;

    std::optional<Frame> exchange(std::optional<Frame> frame) {
        const std::scoped_lock lock(mutex);
        return std::exchange(latest, std::move(frame));
    }
};

Runner::Runner(JobGroup& jobs) : job_(jobs) {
    collector_.setInterval(33);
    connect(&collector_, &QTimer::timeout, this, &Runner::collectProgress);
    connect(&playback_, &Playback::moved, this, &Runner::show);
    connect(&playback_, &Playback::stateChanged, this, &Runner::followPlayback);
}

void Runner::solve(const PuzzlePtr& puzzle, const QString& method) {
    clear();
    mailbox_ = std::make_shared<Mailbox>();
    collector_.start();
    begin(puzzle, method, State::Solving, [mailbox = mailbox_](const std::stop_token& stop) {
        return Observer{.stop = stop,
                        .progress = [mailbox](const Frame& frame) { mailbox->exchange(frame); }};
    });
}

void Runner::watch(const PuzzlePtr& puzzle, const QString& method) {
    clear();
    const std::int64_t logBytes = std::min<std::int64_t>(StepLog::defaultBytes, timeline_.available() / 8);
    timeline_.set(logBytes);
    const auto log = makeLargeShared<StepLog>(puzzle->start(), logBytes);
    begin(puzzle, methodToWatch(puzzle->kind(), method).name, State::Watching,
          [log](const std::stop_token& stop) { return recordInto(log, stop); });
    if (state_ == State::Watching)
        playback_.open(puzzle, {log});
}

void Runner::begin(const PuzzlePtr& puzzle, const QString& method, State state, const MakeObserver& follow) {
    puzzle_ = puzzle;
    watched_ = state == State::Watching;
    frame_ = {.board = puzzle->start()};
    seconds_ = 0;
    running_.start();
    if (method == automaticMethod) {
        static const Method undecided{.name = automaticMethod, .title = Tr::tr("Automatic")};
        method_ = &undecided;
        // Finding the fastest may take a sample of the search.
        job_.start([puzzle](RunControl&) { return &chooseMethod(*puzzle, {}); },
                   [this, follow](const Method* fastest) { launch(*fastest, follow); },
                   [this](const Error& error) { fail(error); });
    } else {
        try {
            launch(chooseMethod(*puzzle, {.method = method}), follow);
        } catch (const Error& error) {
            fail(error);
            return;
        }
    }
    enter(state);
    Q_EMIT progressed(frame_);
}

void Runner::launch(const Method& method, const MakeObserver& follow) {
    method_ = &method;
    job_.start(
        [puzzle = puzzle_, name = method.name, follow](RunControl& control) {
            return puzzlebench::solve(*puzzle, {.method = name}, follow(control.stopToken()));
        },
        [this](Outcome outcome) { finish(std::move(outcome)); }, [this](const Error& error) { fail(error); });
}

void Runner::finish(Outcome outcome) {
    outcome_ = std::move(outcome);
    if (watched_) {
        playback_.markComplete(); // the answer waits until playback gets there
        return;
    }
    halt();
    seconds_ = outcome_->seconds;
    enter(State::Answered);
}

void Runner::fail(const Error& error) {
    halt();
    failure_ = error.message();
    enter(State::Failed);
}

void Runner::stop() {
    if (!isBusy())
        return;
    halt();
    enter(State::Stopped);
}

void Runner::clear() {
    halt();
    outcome_.reset();
    puzzle_.reset();
    enter(State::Idle);
}

void Runner::halt() {
    job_.stop();
    collector_.stop();
    playback_.close();
    timeline_.set(0);
}

void Runner::collectProgress() {
    seconds_ = static_cast<double>(running_.elapsed()) / 1000;
    if (auto frame = mailbox_->exchange(std::nullopt))
        show(std::move(*frame));
}

void Runner::show(Frame frame) {
    frame_ = std::move(frame);
    if (state_ == State::Answered)
        enter(State::Watching); // the user stepped back from the end
    Q_EMIT progressed(frame_);
}

void Runner::followPlayback() {
    if (playback_.isOpen() && playback_.atEnd())
        enter(State::Answered);
}

void Runner::enter(State state) {
    if (std::exchange(state_, state) != state)
        Q_EMIT stateChanged();
}

} // namespace puzzlebench
