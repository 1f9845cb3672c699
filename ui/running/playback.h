#pragma once

#include "solvers/core/step_log.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace puzzlebench {

/// Moves through a log of steps at the user's pace, and lets the method run only a little ahead of that.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr double flatOut = std::numeric_limits<double>::infinity();

    Playback();

    void open(std::shared_ptr<StepLog> log);
    void close();
    /// The method has ended, so the log will not grow.
    void markComplete();

    bool isOpen() const { return log_ != nullptr; }
    bool isPlaying() const { return playing_; }
    bool atEnd() const { return complete_ && position_ == log_->size(); }
    std::int64_t position() const { return position_; }

    void setPlaying(bool playing);
    void setSpeed(double stepsPerSecond) { speed_ = stepsPerSecond; }
    /// Pauses, and goes this many steps on or back.
    void stepBy(std::int64_t steps);

Q_SIGNALS:
    void moved(const Frame& frame);
    void stateChanged();

private:
    void tick();

    std::shared_ptr<StepLog> log_;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
    double speed_ = 1;
    double target_ = 0; ///< the step that is due, which the method may not have reached
    std::int64_t position_ = 0;
    bool playing_ = false;
    bool complete_ = false;
};

} // namespace puzzlebench
