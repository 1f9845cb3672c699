#pragma once

#include "solvers/core/model/puzzle.h"
#include "ui/workspace/run/job.h"
#include "ui/workspace/run/playback.h"

namespace puzzlebench {

/// A tab's one run: solving or watching on a worker, reported through signals on the window's thread.
class Runner : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Solving, Watching, Answered, Stopped, Failed };

    explicit Runner(JobGroup& jobs);

    void solve(const PuzzlePtr& puzzle, const QString& method);
    /// A method that takes no steps gives way to the textbook one.
    void watch(const PuzzlePtr& puzzle, const QString& method);
    void stop();
    /// Stops, and forgets all about the run.
    void clear();

    State state() const { return state_; }
    bool isBusy() const { return state_ == State::Solving || state_ == State::Watching; }
    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }
    bool wasWatched() const { return watched_; }

    /// These four are meaningless while Idle.
    const PuzzlePtr& puzzle() const { return puzzle_; }
    const Method& method() const { return *method_; }
    const Frame& frame() const { return frame_; }
    double seconds() const { return seconds_; }
    /// Only when Answered.
    const Outcome& outcome() const { return *outcome_; }
    /// Only when Failed.
    const QString& failure() const { return failure_; }

Q_SIGNALS:
    void stateChanged();
    /// The live board, the counters, the partial count and the share done.
    void progressed(const Frame& frame);

private:
    struct Mailbox;
    using MakeObserver = std::function<Observer(const std::stop_token&)>;

    void begin(const PuzzlePtr& puzzle, const QString& method, State state, const MakeObserver& follow);
    void launch(const Method& method, const MakeObserver& follow);
    void finish(Outcome outcome);
    void fail(const Error& error);
    void halt();
    void collectProgress();
    void show(Frame frame);
    void followPlayback();
    void enter(State state);

    State state_ = State::Idle;
    bool watched_ = false;
    PuzzlePtr puzzle_;
    const Method* method_ = nullptr;
    Frame frame_;
    std::optional<Outcome> outcome_;
    QString failure_;
    double seconds_ = 0;

    std::shared_ptr<Mailbox> mailbox_;
    QTimer collector_;
    QElapsedTimer running_;
    Playback playback_;
    MemoryClaim timeline_;
    Job job_;
};

} // namespace puzzlebench
