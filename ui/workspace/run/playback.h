#pragma once

#include "solvers/core/model/puzzle.h"
#include "solvers/tracing/step_log.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace puzzlebench {

/// The moments from one step to another. Without an end, to the end of the run.
struct RunPart {
    std::int64_t first = 0;
    std::optional<std::int64_t> last;

    bool operator==(const RunPart&) const = default;
};

/// Moves through a log of steps at the user's pace, and lets the method run only so far ahead of that. In a
/// race it moves through several logs at once, step for step.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr double flatOut = std::numeric_limits<double>::infinity();
    /// In steps a second.
    static constexpr std::array<double, 13> speeds{1,   2,   3,    5,      10,      20,     50,
                                                   100, 300, 1000, 10'000, 100'000, flatOut};

    struct Phase {
        std::int64_t step = 0;
        QString title;

        bool operator==(const Phase&) const = default;
    };

    Playback();

    void open(PuzzlePtr puzzle, const std::vector<std::shared_ptr<StepLog>>& logs);
    void close();
    /// That log's method has ended, so it will not grow.
    void markComplete(std::size_t log = 0);

    bool isOpen() const { return !tracks_.empty(); }
    /// Null while closed.
    std::shared_ptr<const StepLog> log() const { return isOpen() ? tracks_.front().log : nullptr; }
    bool isPlaying() const { return playing_; }
    bool isComplete() const;
    bool atEnd() const { return isComplete() && position_ == available(); }
    std::int64_t position() const { return position_; }
    /// The moments that can be reached just now.
    std::int64_t oldest() const;
    std::int64_t available() const;
    /// Steps a second.
    double speed() const { return speeds.at(speed_); }
    int speedNumber() const { return speed_; }
    /// Those that have begun so far, in order.
    std::vector<Phase> phases() const;
    /// Whether the run has such steps to jump to, or is a search that may still come to one.
    bool offers(Landmark landmark) const;

    void setPlaying(bool playing);
    /// The nearest of `speeds`, by its position there.
    void setSpeedNumber(int number);
    /// These three pause. A jump runs the method on until there is such a step, and ends at the start or the
    /// end where there is none.
    void stepBy(std::int64_t steps);
    void seek(std::int64_t step);
    void jump(Landmark landmark, bool forwards);
    /// Playing then pauses where the next step is a guess, and only a step gets past it.
    void setStopsBeforeGuesses(bool stops) { stopsBeforeGuesses_ = stops; }

    /// What an export of the run covers.
    const RunPart& part() const { return part_; }
    /// Makes this moment the part's start or its end, or takes that mark away where it is already.
    void markPart(bool asEnd);

Q_SIGNALS:
    /// With the first log's frame.
    void moved(const Frame& frame);
    void stateChanged();
    /// More steps can be reached.
    void grew();
    void reachedGuess();

private:
    struct Track {
        std::shared_ptr<StepLog> log;
        bool complete = false;
    };

    void restart();
    void tick();
    bool advanceTarget();
    bool allowSteps();
    std::optional<std::int64_t> findAfter(std::int64_t step, Landmark landmark) const;

    PuzzlePtr puzzle_;
    std::vector<Track> tracks_;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
    int speed_ = 2;
    double target_ = 0; ///< the step that is due, which the method may not have reached
    std::int64_t position_ = 0;
    std::int64_t announced_ = 0;
    int offered_ = 0; ///< a bit for each sort of jump, as last announced
    bool playing_ = false;
    bool stopsBeforeGuesses_ = false;
    std::optional<Landmark> sought_;
    RunPart part_;
};

} // namespace puzzlebench
