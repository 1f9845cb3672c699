#pragma once

#include "solvers/core/run/request.h"
#include "solvers/core/run/run_control.h"

namespace puzzlebench {

/// What a method reports to: a run's control, with a record of its board, steps and solutions. Solving, it
/// only counts; watched, it passes each step on. step() and solution() can end the run as work() does.
class Monitor : public RunControl {
public:
    /// Thrown when as many solutions are found as were asked for.
    struct Enough {};

    /// The request's limit is a number of solutions met.
    explicit Monitor(Board start, const Request& request = {}, Observer observer = {});

    Goal goal() const { return goal_; }
    const Frame& frame() const { return frame_; }
    const Board& board() const { return frame_.board; }
    /// Whether anyone sees single steps. A method may skip pure decoration otherwise, but never a step.
    bool watched() const { return watched_; }
    /// Whether each solution must be on the board when it is reported.
    bool listing() const { return static_cast<bool>(observer_.solution); }

    /// Whether the run ends at some number of solutions.
    bool limited() const { return enough_.has_value(); }

    void set(int slot, Value value) {
        if (watched_ && frame_.board[slot] != value)
            changes_.push_back({slot, value});
        frame_.board[slot] = value;
    }

    /// Closes a step: the slots set since the last one, and its caption.
    void step(const Phrase& phrase, int focus = noSlot, const StepValues& values = {}) {
        frame_.step.phrase = &phrase;
        frame_.step.focus = focus;
        frame_.step.values = values;
        ++frame_.counters.steps;
        if (watched_)
            passOnStep();
        work();
    }

    /// A step with its reason, which is worth building only where the run is watched.
    void stepWithReason(const Phrase& phrase, int focus, std::shared_ptr<const StepReason> reason);

    /// A step that finds the solution now on the board.
    void solution(const Phrase& phrase, int focus = noSlot, const StepValues& values = {});
    /// The same from a method that takes no steps.
    void solution();
    /// Solutions that were counted without being met.
    void addFound(const BigInt& solutions);

    /// Keeps the board as the run's result, if no board before it had so high a score.
    void score(Value score);

    void addStates(std::int64_t states) { frame_.counters.states += states; }
    void addMerges(std::int64_t merges) { frame_.counters.merges += merges; }

    /// Adds the solutions and counters of work done on other threads; see runParts.
    void absorb(const Frame& news);

    /// The first solution met, or the board with the highest score.
    const std::optional<Board>& result() const { return result_; }

private:
    friend class Branching;

    void passOnStep();
    void recordSolution();
    void stopIfEnough() const;

    Frame frame_;
    Goal goal_;
    std::optional<BigInt> enough_;
    Observer observer_;
    bool watched_;
    std::vector<Change> changes_;
    std::optional<Board> result_;
};

/// A point where a search has several options. It keeps the guesses, backtracks, depth and share done, so
/// that they mean the same in every method. One option is forced, and counts as no guess.
class Branching {
public:
    Branching(Monitor& monitor, std::int64_t options)
        : monitor_(monitor), outer_(monitor.span_), options_(options) {
        monitor_.frame_.counters.depth += guessing() ? 1 : 0;
    }
    ~Branching() {
        monitor_.span_ = outer_;
        monitor_.frame_.counters.depth -= guessing() ? 1 : 0;
    }
    Branching(const Branching&) = delete;
    Branching& operator=(const Branching&) = delete;

    /// Call before each option. Every option after the first is a backtrack.
    void next() {
        if (guessing()) {
            const double width = outer_.width / static_cast<double>(options_);
            monitor_.span_ = {outer_.start + width * static_cast<double>(tried_), width};
            Counters& counters = monitor_.frame_.counters;
            counters.share = monitor_.span_.start;
            ++counters.guesses;
            counters.backtracks += tried_ > 0 ? 1 : 0;
        }
        ++tried_;
    }

    bool guessing() const { return options_ > 1; }
    bool retrying() const { return tried_ > 1; }

private:
    Monitor& monitor_;
    Monitor::Span outer_;
    std::int64_t options_;
    std::int64_t tried_ = 0;
};

} // namespace puzzlebench
