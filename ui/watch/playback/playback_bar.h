#pragma once

#include "ui/workspace/run/playback.h"

#include <QWidget>

class QBoxLayout;

namespace puzzlebench {

/// The timeline, and the buttons and the speed under it. It shows only while there is a run to play.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    enum class Marks { Offered, Hidden };

    explicit PlaybackBar(Playback& playback, Marks marks = Marks::Offered);

private:
    void addTimeline(QBoxLayout& row);
    void addPhases(QBoxLayout& row);
    void addMarks(QBoxLayout& row);
    void addButtons(QBoxLayout& row);
    void addJumps(QBoxLayout& row);
    void addSpeed(QBoxLayout& row);
    void onChange(const std::function<void()>& follow);

    Playback& playback_;
    std::vector<Playback::Phase> phases_;
};

} // namespace puzzlebench
