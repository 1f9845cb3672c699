#pragma once

#include <QVariantAnimation>

class QMenu;

namespace puzzlebench {

class BoardWidget;
struct Frame;

/// Takes the board through each single step of playback, by Scene::progress. A new step cuts the last one
/// short, and progress follows the clock, so slow painting loses frames and never holds playback up.
class StepMotion : public QObject {
    Q_OBJECT

public:
    /// The board owns it.
    explicit StepMotion(BoardWidget& board);

    /// The setting, which holds for all tabs and is remembered.
    static void addSwitchTo(QMenu& menu);

private:
    void follow(const Frame& frame);
    void showProgress(double progress);

    BoardWidget& board_;
    QVariantAnimation animation_;
    std::int64_t shownStep_ = 0;
};

} // namespace puzzlebench
