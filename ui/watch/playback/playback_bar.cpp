#include "ui/watch/playback/playback_bar.h"

#include "solvers/core/base/text.h"
#include "ui/panels/icon_button.h"
#include "ui/panels/labels.h"
#include "ui/watch/playback/timeline.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHBoxLayout>

namespace puzzlebench {
namespace {

QString rateText(double rate) {
    if (rate == Playback::flatOut)
        return Tr::tr("Flat out");
    return Tr::tr("%1 / s").arg(grouped(static_cast<std::int64_t>(rate)));
}

void offerLandmarks(QComboBox& list, const Playback& playback) {
    int row = 0;
    for (const auto& [landmark, title] : {std::pair(Landmark::Guess, Tr::tr("Guess")),
                                          {Landmark::Backtrack, Tr::tr("Backtrack")},
                                          {Landmark::Solution, Tr::tr("Solution")}}) {
        const bool listed = list.itemData(row) == static_cast<int>(landmark);
        const bool offered = playback.offers(landmark);
        if (offered && !listed)
            list.insertItem(row, title, static_cast<int>(landmark));
        else if (listed && !offered)
            list.removeItem(row);
        row += offered ? 1 : 0;
    }
}

} // namespace

PlaybackBar::PlaybackBar(Playback& playback, Marks marks) : playback_(playback) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 2, 6, 0);
    column->setSpacing(0);
    auto* upper = new QHBoxLayout;
    auto* lower = new QHBoxLayout;
    for (QHBoxLayout* row : {upper, lower}) {
        row->setSpacing(2);
        column->addLayout(row);
    }
    addPhases(*upper);
    addTimeline(*upper);
    if (marks == Marks::Offered)
        addMarks(*upper);
    addButtons(*lower);
    lower->addStretch(1);
    addJumps(*lower);
    lower->addStretch(1);
    addSpeed(*lower);
    onChange([this] { setVisible(playback_.isOpen()); });
    hide();
}

void PlaybackBar::onChange(const std::function<void()>& follow) {
    connect(&playback_, &Playback::stateChanged, this, follow);
    connect(&playback_, &Playback::moved, this, follow);
    connect(&playback_, &Playback::grew, this, follow);
}

void PlaybackBar::addTimeline(QBoxLayout& row) {
    auto* place = plainLabel({}, "muted");
    place->setObjectName("place");
    place->setWordWrap(false);
    place->setAlignment(Qt::AlignCenter);
    row.addWidget(new Timeline(playback_), 1);
    row.addWidget(place);
    onChange([this, place] {
        const auto text = [this](std::int64_t position) {
            return Tr::tr("%1 of %2%3")
                .arg(grouped(position), grouped(playback_.available()), playback_.isComplete() ? "" : "+");
        };
        // As wide as at the end, so that the timeline keeps its length during a drag.
        place->setFixedWidth(place->fontMetrics().horizontalAdvance(text(playback_.available())) + 12);
        place->setText(text(playback_.position()));
    });
}

void PlaybackBar::addMarks(QBoxLayout& row) {
    for (const bool asEnd : {false, true}) {
        auto* mark = new QToolButton;
        mark->setText(asEnd ? Tr::tr("Clip to") : Tr::tr("Clip from"));
        mark->setToolTip(asEnd ? Tr::tr("End the part to export here")
                               : Tr::tr("Begin the part to export here"));
        row.addWidget(mark);
        connect(mark, &QToolButton::clicked, this, [this, asEnd] { playback_.markPart(asEnd); });
    }
}

void PlaybackBar::addButtons(QBoxLayout& row) {
    auto* back = new IconButton("step-back", Tr::tr("Step back"));
    auto* play = new IconButton("pause", Tr::tr("Pause"));
    auto* forward = new IconButton("step-forward", Tr::tr("Step"));
    for (IconButton* button : {back, play, forward})
        row.addWidget(button);
    back->setAutoRepeat(true);
    forward->setAutoRepeat(true);
    connect(back, &QToolButton::clicked, this, [this] { playback_.stepBy(-1); });
    connect(forward, &QToolButton::clicked, this, [this] { playback_.stepBy(1); });
    connect(play, &QToolButton::clicked, this, [this] { playback_.setPlaying(!playback_.isPlaying()); });
    onChange([=, this] {
        play->become(playback_.isPlaying() ? "pause" : "play",
                     playback_.isPlaying() ? Tr::tr("Pause") : Tr::tr("Play"));
        back->setEnabled(playback_.position() > playback_.oldest());
        forward->setEnabled(!playback_.atEnd());
    });
}

void PlaybackBar::addPhases(QBoxLayout& row) {
    auto* phase = new QComboBox;
    phase->setObjectName("phase");
    phase->setAccessibleName(Tr::tr("Phase"));
    phase->setToolTip(Tr::tr("Jumps to a phase of the run (F10 for the next)"));
    phase->setPlaceholderText(Tr::tr("Phases"));
    phase->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    row.addWidget(phase);
    connect(phase, &QComboBox::activated, this, [this](int at) { playback_.seek(phases_.at(at).step); });
    onChange([this, phase] {
        if (const auto phases = playback_.phases(); std::exchange(phases_, phases) != phases) {
            phase->clear();
            for (const Playback::Phase& each : phases)
                phase->addItem(each.title);
        }
        const auto later =
            std::ranges::upper_bound(phases_, playback_.position(), {}, &Playback::Phase::step);
        if (!phase->view()->isVisible())
            phase->setCurrentIndex(static_cast<int>(later - phases_.begin()) - 1);
        phase->setVisible(!phases_.empty());
    });
}

void PlaybackBar::addJumps(QBoxLayout& row) {
    auto* back = new IconButton("previous-page", Tr::tr("Jump back"));
    auto* landmark = new QComboBox;
    auto* forward = new IconButton("next-page", Tr::tr("Jump on"));
    landmark->setObjectName("landmark");
    landmark->setAccessibleName(Tr::tr("Jump to"));
    landmark->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    const std::array<QWidget*, 3> parts{back, landmark, forward};
    for (QWidget* part : parts)
        row.addWidget(part);
    for (IconButton* button : {back, forward})
        connect(button, &QToolButton::clicked, this, [this, landmark, forwards = button == forward] {
            playback_.jump(static_cast<Landmark>(landmark->currentData().toInt()), forwards);
        });
    onChange([=, this] {
        offerLandmarks(*landmark, playback_);
        for (QWidget* part : parts)
            part->setVisible(landmark->count() > 0);
        back->setEnabled(playback_.position() > playback_.oldest());
        forward->setEnabled(!playback_.atEnd());
    });
}

void PlaybackBar::addSpeed(QBoxLayout& row) {
    auto* speed = new QSlider(Qt::Horizontal);
    auto* text = plainLabel({}, "muted");
    speed->setObjectName("speed");
    speed->setAccessibleName(Tr::tr("Speed"));
    speed->setRange(0, Playback::speeds.size() - 1);
    speed->setPageStep(1);
    speed->setMinimumWidth(60);
    speed->setMaximumWidth(200);
    text->setWordWrap(false);
    text->setFixedWidth(fontMetrics().horizontalAdvance(rateText(100'000)) + 4);
    row.addWidget(speed, 4);
    row.addSpacing(6);
    row.addWidget(text);
    connect(speed, &QSlider::valueChanged, &playback_, &Playback::setSpeedNumber);
    connect(&playback_, &Playback::stateChanged, this, [this, speed, text] {
        speed->setValue(playback_.speedNumber());
        text->setText(rateText(playback_.speed()));
    });
}

} // namespace puzzlebench
