#pragma once

#include "ui/drawing/painter.h"
#include "ui/watch/race/race.h"

#include <QWidget>

class QComboBox;

namespace puzzlebench {

/// A window of its own with a race: both boards, their counters, a plot of the work, and playback.
class RaceWindow : public QWidget {
    Q_OBJECT

public:
    /// The method chosen in the tab takes part if it can be watched, and otherwise brute force, if there is
    /// one.
    RaceWindow(const PuzzlePtr& puzzle, PainterPtr painter, const QString& chosen, QWidget& parent);
    ~RaceWindow() override;

    Race& race() { return race_; }

private:
    QWidget* makeLane(std::size_t side, int method);
    QWidget* makePlot();
    void addShortcuts();
    void restart();

    Race race_;
    PainterPtr painter_;
    std::vector<const Method*> methods_;
    std::array<QComboBox*, Race::sides> choosers_{};
};

} // namespace puzzlebench
