#include "ui/watch/playback/timeline.h"

#include "solvers/core/base/text.h"
#include "ui/drawing/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace puzzlebench {

Timeline::Timeline(Playback& playback) : QSlider(Qt::Horizontal), playback_(playback) {
    setObjectName("timeline");
    setAccessibleName(Tr::tr("Timeline"));
    connect(this, &QSlider::valueChanged, this, [this](int step) { playback_.seek(origin_ + step); });
    connect(this, &QSlider::sliderPressed, this, [this] { playback_.seek(origin_ + value()); });
    connect(this, &QSlider::sliderReleased, this, &Timeline::follow);
    connect(&playback, &Playback::moved, this, &Timeline::follow);
    connect(&playback, &Playback::grew, this, &Timeline::follow);
    connect(&playback, &Playback::stateChanged, this, &Timeline::follow);
}

void Timeline::follow() {
    // Going to the right end lets the method run on, which must not move the handle under the pointer.
    if (isSliderDown())
        return;
    const QSignalBlocker silence(this);
    origin_ = playback_.oldest();
    setRange(0, static_cast<int>(playback_.available() - origin_));
    setPageStep(std::max(1, maximum() / 20));
    setValue(static_cast<int>(playback_.position() - origin_));
    update();
}

QRect Timeline::track() const {
    constexpr int halfHandle = 8;
    return rect().adjusted(halfHandle, 0, -halfHandle, 0);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        setValue(QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - track().left(),
                                                 track().width()));
    QSlider::mousePressEvent(event);
}

int Timeline::placeOf(std::int64_t step) const {
    const auto value = static_cast<int>(std::clamp<std::int64_t>(step - origin_, 0, maximum()));
    return track().left() + QStyle::sliderPositionFromValue(0, maximum(), value, track().width());
}

void Timeline::paintEvent(QPaintEvent* event) {
    {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        painter.setPen(theme.guess);
        painter.setBrush(theme.guessSoft);
        if (const RunPart& part = playback_.part(); part != RunPart())
            painter.drawRect(QRect(QPoint(placeOf(part.first), 1),
                                   QPoint(placeOf(part.last.value_or(playback_.available())), height() - 3)));
        for (const Playback::Phase& phase : playback_.phases())
            if (phase.step >= origin_)
                painter.fillRect(placeOf(phase.step) - 1, height() / 2 - 9, 2, 18, theme.muted);
    }
    QSlider::paintEvent(event);
}

} // namespace puzzlebench
