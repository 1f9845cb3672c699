#include "ui/watch/playback/step_motion.h"

#include "ui/board/board_widget.h"
#include "ui/drawing/motion.h"

#include <QMenu>

namespace puzzlebench {
namespace {

/// 0 where steps come too fast for motion to be seen.
int millisecondsToMove(const Playback& playback) {
    constexpr double longest = 400;
    constexpr double shortest = 70;
    // Things come to rest a little before the next step.
    const double available = playback.isPlaying() ? 800 / playback.speed() : longest;
    return available < shortest ? 0 : qRound(std::min(available, longest));
}

} // namespace

StepMotion::StepMotion(BoardWidget& board) : QObject(&board), board_(board) {
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    connect(&animation_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& progress) { showProgress(progress.toDouble()); });
    connect(&board.workspace().runner(), &Runner::progressed, this, &StepMotion::follow);
}

void StepMotion::addSwitchTo(QMenu& menu) {
    QAction* action = menu.addAction(Tr::tr("Show &Motion"));
    action->setCheckable(true);
    action->setChecked(motionIsWanted());
    connect(action, &QAction::toggled, setMotionWanted);
}

void StepMotion::follow(const Frame& frame) {
    animation_.stop();
    const std::int64_t from = std::exchange(shownStep_, frame.counters.steps);
    const Playback& playback = board_.workspace().runner().playback();
    if (!playback.isOpen() || std::abs(shownStep_ - from) != 1 || !board_.isVisible())
        return;
    const int milliseconds = millisecondsToMove(playback);
    if (milliseconds == 0 || !motionIsWanted())
        return;
    // These change the animation's value, which the board ignores while it has nothing to move from.
    animation_.setDuration(milliseconds);
    animation_.start();
    board_.workspace().showMotion(playback.log()->frameAt(from).board, 0);
}

void StepMotion::showProgress(double progress) {
    if (!board_.scene().before.empty()) // or something else has taken the board
        board_.workspace().showMotion(board_.scene().before, progress);
}

} // namespace puzzlebench
