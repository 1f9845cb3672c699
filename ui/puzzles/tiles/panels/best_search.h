#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"
#include "ui/workspace/workspace.h"

#include <QElapsedTimer>

namespace puzzlebench::tiles {

struct ScorePoint {
    double seconds = 0;
    int score = 0;
};

/// Searches for the best board until it is stopped. Each record at once becomes the puzzle's own board, so it
/// is saved and kept like any edit, and one Undo takes back a whole search. Any other edit ends the search.
class BestSearch : public QObject {
public:
    /// `changed` is called whenever there is more to show.
    BestSearch(Workspace& workspace, std::function<void()> changed);

    void start();
    void stop();
    /// The textbook method, in the workspace's runner.
    void watch();

    bool isRunning() const { return job_.isRunning(); }
    /// The records of the searches that led to the present board, and the time that they took together.
    const std::vector<ScorePoint>& history() const { return history_; }
    double seconds() const { return seconds_; }
    /// Why the last search could not go on; else empty.
    const QString& failure() const { return failure_; }

private:
    struct Mailbox;

    const Tiles& tiles() const { return static_cast<const Tiles&>(*workspace_.puzzle()); }
    void collect();
    void finish();
    void keep(const Board& board);
    void followDocument();
    void followRunner();

    Workspace& workspace_;
    std::function<void()> changed_;
    std::vector<ScorePoint> history_;
    double seconds_ = 0;
    QString failure_;
    /// Counts down, since the board's drags count up.
    int gesture_ = 0;
    bool keeping_ = false;
    std::shared_ptr<Mailbox> mailbox_;
    QTimer collector_;
    Job job_;
};

} // namespace puzzlebench::tiles
