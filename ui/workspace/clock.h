#pragma once

#include "solvers/core/model/puzzle.h"

#include <map>

namespace puzzlebench {

/// The time played. It is kept outside the history, so undoing a move does not turn it back; but undoing a
/// restart returns to the time of the game that was left.
class Clock {
public:
    qint64 seconds() const { return seconds_; }
    /// "4:07", "1:04:07".
    QString text() const;
    bool isRunning() const { return running_ && !paused_; }
    /// The board is hidden meanwhile.
    bool isPaused() const { return paused_; }

    void start() { running_ = true; }
    void setPaused(bool paused) { paused_ = paused; }
    /// It stops at the most that a file may hold.
    void tick();
    /// The next puzzle followed is another game, which has taken this long so far.
    void expectNewGame(qint64 seconds) { newGame_ = newGame_.value_or(seconds); }
    void follow(const PuzzlePtr& puzzle);
    void reset();

private:
    using Moment = std::weak_ptr<const Puzzle>;

    qint64 seconds_ = 0;
    bool running_ = false;
    bool paused_ = false;
    std::optional<qint64> newGame_;
    Moment current_;
    std::map<Moment, qint64, std::owner_less<>> left_;
};

} // namespace puzzlebench
