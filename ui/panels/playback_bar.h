#pragma once

#include "ui/running/playback.h"

#include <QWidget>

namespace puzzlebench {

/// Pause, single steps and speed. It shows only while there is a watched run.
class PlaybackBar : public QWidget {
public:
    explicit PlaybackBar(Playback& playback);
};

} // namespace puzzlebench
