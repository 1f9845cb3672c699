#include "ui/puzzles/tiles/panels/best_search.h"

#include "solvers/puzzles/tiles/methods/best/best_board.h"
#include "ui/puzzles/tiles/edits.h"

#include <QScopedValueRollback>

#include <mutex>

namespace puzzlebench::tiles {

/// What the workers have found since the window last looked.
struct BestSearch::Mailbox {
    explicit Mailbox(double before) : secondsBefore(before) { clock.start(); }

    double seconds() const { return secondsBefore + static_cast<double>(clock.elapsed()) / 1000; }

    double secondsBefore;
    QElapsedTimer clock;
    std::mutex mutex;
    std::vector<ScorePoint> points;
    Board board;
};

BestSearch::BestSearch(Workspace& workspace, std::function<void()> changed)
    : workspace_(workspace), changed_(std::move(changed)), job_(workspace.jobs(), [this] { finish(); }) {
    collector_.callOnTimeout(this, &BestSearch::collect);
    connect(&workspace.document(), &Document::changed, this, &BestSearch::followDocument);
    connect(&workspace, &Workspace::statusChanged, this, [this] {
        if (workspace_.isPlaying() && isRunning())
            stop();
    });
    connect(&workspace.runner(), &Runner::stateChanged, this, &BestSearch::followRunner);
}

void BestSearch::start() {
    if (!workspace_.settleEdits())
        return;
    workspace_.runner().clear();
    failure_.clear();
    --gesture_;
    mailbox_ = std::make_shared<Mailbox>(seconds_);
    job_.start(
        [puzzle = workspace_.puzzle(), mailbox = mailbox_](RunControl& control) {
            return findBestBoard(static_cast<const Tiles&>(*puzzle), control,
                                 [&](const Board& board, int score) {
                                     const std::scoped_lock lock(mailbox->mutex);
                                     mailbox->points.push_back({mailbox->seconds(), score});
                                     mailbox->board = board;
                                 });
        },
        [this](const Board&) { finish(); },
        [this](const Error& error) {
            failure_ = error.message();
            finish();
        });
    collector_.start(100);
    changed_();
}

void BestSearch::stop() {
    job_.stop();
    finish();
}

void BestSearch::watch() {
    stop();
    failure_.clear();
    if (workspace_.settleEdits())
        workspace_.runner().watch(workspace_.puzzle(), tiles().kind().optimisers.front().name);
}

void BestSearch::collect() {
    if (!mailbox_)
        return;
    std::unique_lock lock(mailbox_->mutex);
    const std::vector<ScorePoint> points = std::exchange(mailbox_->points, {});
    const Board board = std::exchange(mailbox_->board, {});
    lock.unlock();
    seconds_ = mailbox_->seconds();
    for (const ScorePoint& point : points)
        if (history_.empty() || point.score != history_.back().score)
            history_.push_back(point);
    if (!board.empty())
        keep(board);
    changed_();
}

void BestSearch::finish() {
    collector_.stop();
    collect();
    mailbox_.reset();
    changed_();
}

void BestSearch::keep(const Board& board) {
    const QScopedValueRollback ours(keeping_, true);
    if (tiles().arrangement().empty() || tiles().boardOf(ownBoard(tiles())) != board)
        workspace_.edit({{"board", arrangementToJson(tiles().tilesOn(board))}, {"previewSides", false}},
                        Tr::tr("search for the best board"), gesture_);
}

void BestSearch::followDocument() {
    if (!keeping_) {
        mailbox_.reset(); // its boards are of the puzzle before
        history_.clear();
        seconds_ = 0;
        failure_.clear();
        stop();
    }
}

void BestSearch::followRunner() {
    const Runner& runner = workspace_.runner();
    if (runner.isBusy() && isRunning())
        stop();
    // Hill climbing never loses ground, so the board that it was watched up to is its record.
    const bool ended = runner.state() == Runner::State::Answered || runner.state() == Runner::State::Stopped;
    if (ended && runner.method().draws == Draws::WholeBoard && runner.frame().counters.steps > 0) {
        const Board& reached = runner.frame().board;
        --gesture_;
        if (tiles().matchedEdges(reached) > scoreOf(tiles()))
            keep(reached);
        workspace_.showHandWork();
    }
    changed_();
}

} // namespace puzzlebench::tiles
