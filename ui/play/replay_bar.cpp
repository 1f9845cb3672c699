#include "ui/play/replay_bar.h"

#include "solvers/core/edits.h"
#include "ui/panels/icon_button.h"
#include "ui/panels/labels.h"

#include <QBoxLayout>
#include <QSlider>

namespace puzzlebench {

ReplayBar::ReplayBar(BoardWidget& board)
    : board_(board),
      running_(new IconButton("pause", {})),
      slider_(new QSlider(Qt::Horizontal)),
      count_(plainLabel({}, "muted")) {
    running_->setObjectName("replay-running");
    slider_->setObjectName("replay-move");
    slider_->setAccessibleName(Tr::tr("Move"));
    count_->setObjectName("replay-count");
    count_->setWordWrap(false);
    auto* close = new IconButton("close", Tr::tr("End the replay"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 6, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{running_, slider_, count_, close})
        row->addWidget(part, part == slider_ ? 1 : 0);

    connect(slider_, &QSlider::valueChanged, this, &ReplayBar::showMove);
    connect(slider_, &QSlider::actionTriggered, this, [this] { setRunning(false); });
    connect(running_, &QToolButton::clicked, this, [this] {
        if (slider_->value() == slider_->maximum())
            slider_->setValue(0);
        setRunning(!steps_.isActive());
    });
    connect(close, &QToolButton::clicked, this, [this] { board_.showPast(nullptr); });
    steps_.callOnTimeout(this, [this] {
        slider_->setValue(slider_->value() + 1);
        setRunning(slider_->value() < slider_->maximum());
    });
    connect(&board, &BoardWidget::refreshed, this, [this] {
        if (board_.showsPast() || isHidden())
            return;
        steps_.stop();
        positions_.clear();
        if (isAncestorOf(window()->focusWidget()))
            board_.setFocus();
        hide();
    });
    hide();
}

bool ReplayBar::hasMoves() const {
    const Document& document = board_.workspace().document();
    return board_.game() &&
           (document.undoesMove() || !board_.game()->stagesBefore(*document.puzzle()).empty());
}

void ReplayBar::start() {
    if (!hasMoves())
        return;
    positions_ = board_.workspace().document().positions();
    stages_ = board_.game()->stagesBefore(*positions_.front());
    const int moves = static_cast<int>(stages_.size() + positions_.size()) - 1;
    constexpr int wholeReplay = 20'000; // milliseconds
    steps_.setInterval(std::clamp(wholeReplay / moves, 60, 700));
    const QSignalBlocker quietly(slider_);
    slider_->setRange(0, moves);
    slider_->setValue(0);
    count_->setFixedWidth(fontMetrics().horizontalAdvance(Tr::tr("Move %1 of %2").arg(moves).arg(moves)) + 8);
    showMove(0);
    show();
    setRunning(true);
}

void ReplayBar::showMove(int move) {
    count_->setText(Tr::tr("Move %1 of %2").arg(move).arg(slider_->maximum()));
    board_.showPast(move < std::ssize(stages_)
                        ? validate(withChanges(positions_.front()->draft(), stages_[move]))
                        : positions_[move - stages_.size()]);
}

void ReplayBar::setRunning(bool running) {
    running ? steps_.start() : steps_.stop();
    running_->become(running ? "pause" : "play",
                     running ? Tr::tr("Pause the replay") : Tr::tr("Run the replay"));
}

} // namespace puzzlebench
