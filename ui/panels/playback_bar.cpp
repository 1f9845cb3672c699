#include "ui/panels/playback_bar.h"

#include "solvers/core/text.h"
#include "ui/panels/icon_button.h"
#include "ui/panels/labels.h"

#include <QHBoxLayout>
#include <QSlider>

namespace puzzlebench {
namespace {

constexpr std::array<double, 13> stepRates{
    1, 2, 3, 5, 10, 20, 50, 100, 300, 1000, 10'000, 100'000, Playback::flatOut};
constexpr int firstRate = 2;

QString rateText(double rate) {
    if (rate == Playback::flatOut)
        return tr("Flat out");
    return tr("%1 a second").arg(counted(static_cast<std::int64_t>(rate), "step", "steps"));
}

} // namespace

PlaybackBar::PlaybackBar(Playback& playback) {
    auto* back = new IconButton("step-back", tr("Step back"));
    auto* play = new IconButton("pause", tr("Pause"));
    auto* forward = new IconButton("step-forward", tr("Step"));
    auto* speed = new QSlider(Qt::Horizontal);
    auto* speedText = plainLabel({}, "muted");
    speed->setObjectName("speed");
    speed->setAccessibleName(tr("Speed"));
    speed->setRange(0, stepRates.size() - 1);
    speed->setPageStep(1);
    speed->setMaximumWidth(320);
    speedText->setWordWrap(false);
    speedText->setFixedWidth(fontMetrics().horizontalAdvance(rateText(100'000)) + 4);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 4, 0, 0);
    row->setSpacing(4);
    row->addStretch();
    for (IconButton* button : {back, play, forward})
        row->addWidget(button);
    row->addSpacing(12);
    row->addWidget(speed, 4);
    row->addSpacing(8);
    row->addWidget(speedText);
    row->addStretch();

    back->setAutoRepeat(true);
    forward->setAutoRepeat(true);
    connect(back, &QToolButton::clicked, &playback, [&playback] { playback.stepBy(-1); });
    connect(forward, &QToolButton::clicked, &playback, [&playback] { playback.stepBy(1); });
    connect(play, &QToolButton::clicked, &playback,
            [&playback] { playback.setPlaying(!playback.isPlaying()); });
    connect(speed, &QSlider::valueChanged, this, [&playback, speedText](int position) {
        playback.setSpeed(stepRates.at(position));
        speedText->setText(rateText(stepRates.at(position)));
    });
    speed->setValue(firstRate);

    const auto follow = [=, this, &playback] {
        setVisible(playback.isOpen());
        play->become(playback.isPlaying() ? "pause" : "play",
                     playback.isPlaying() ? tr("Pause") : tr("Play"));
        back->setEnabled(playback.position() > 0);
        forward->setEnabled(!playback.atEnd());
    };
    connect(&playback, &Playback::stateChanged, this, follow);
    connect(&playback, &Playback::moved, this, follow);
    hide();
}

} // namespace puzzlebench
