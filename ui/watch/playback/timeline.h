#pragma once

#include "ui/workspace/run/playback.h"

#include <QSlider>

namespace puzzlebench {

/// The steps that can be reached, to be dragged through, with a tick at each phase and the part to export.
class Timeline : public QSlider {
public:
    explicit Timeline(Playback& playback);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();
    QRect track() const;
    int placeOf(std::int64_t step) const;

    Playback& playback_;
    /// The step at the left end, since a slider counts only as far as an int.
    std::int64_t origin_ = 0;
};

} // namespace puzzlebench
