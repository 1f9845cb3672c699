#pragma once

#include "solvers/core/model/puzzle.h"
#include "ui/workspace/run/job.h"
#include "ui/workspace/run/playback.h"
#include "ui/workspace/scenes.h"

namespace puzzlebench {

/// What a race plots of one moment.
struct WorkPoint {
    Counters counters;
    double found = 0;
};

/// Two methods on one puzzle, played step for step.
class Race : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t sides = 2;

    explicit Race(PuzzlePtr puzzle);
    ~Race() override;

    /// The methods must be watchable.
    void start(const std::array<const Method*, sides>& methods);

    const Puzzle& puzzle() const { return *puzzle_; }
    const PuzzlePtr& sharedPuzzle() const { return puzzle_; }
    Playback& playback() { return playback_; }
    const Method& method(std::size_t side) const { return *lanes_[side].method; }
    /// At playback's step, or at the method's last.
    const Frame& frame(std::size_t side) const { return lanes_[side].frame; }
    /// Both give way to the result once the method has finished.
    Scene scene(std::size_t side) const;
    QString caption(std::size_t side) const;
    bool hasFinished(std::size_t side) const;
    /// Why the method could not go on; empty otherwise.
    const QString& failure(std::size_t side) const { return lanes_[side].failure; }
    /// Evenly spaced moments from the start, and then the one shown.
    std::vector<WorkPoint> history(std::size_t side) const;
    /// How it stands, as a sentence; empty until one has finished.
    QString verdict() const;

Q_SIGNALS:
    void changed();

private:
    struct History;
    struct Lane {
        const Method* method = nullptr;
        std::shared_ptr<StepLog> log;
        std::shared_ptr<History> history;
        Frame frame;
        bool ended = false;
        QString failure;
        ShownAnswer answer;
        Job job;
    };

    void launch(std::size_t side);
    void follow();

    PuzzlePtr puzzle_;
    Playback playback_;
    std::array<Lane, sides> lanes_;
};

} // namespace puzzlebench
