#include "ui/watch/race/race_window.h"

#include "ui/panels/labels.h"
#include "ui/watch/film/slides_dialog.h"
#include "ui/watch/playback/playback_bar.h"
#include "ui/watch/present/slide_screen.h"
#include "ui/watch/race/work_plot.h"
#include "ui/workspace/run/watching.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace puzzlebench {
namespace {

/// One side's board, under the line that stands for it in the plot.
class LaneBoard : public QWidget {
public:
    LaneBoard(const Race& race, std::size_t side, const Painter& painter)
        : race_(race), side_(side), painter_(painter) {
        connect(&race, &Race::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        QPainter device(this);
        device.setPen(penOf(side_, theme));
        device.drawLine(0, 2, width(), 2);
        paintInto(device, QRectF(rect()).adjusted(0, 12, 0, 0), painter_, race_.scene(side_), theme);
    }

private:
    const Race& race_;
    std::size_t side_;
    const Painter& painter_;
};

class RaceScreen : public SlideScreen {
public:
    RaceScreen(QWidget& parent, Race& race, PainterPtr painter)
        : SlideScreen(parent, race.puzzle().kind(), race.playback(), {}),
          race_(race),
          painter_(std::move(painter)) {
        connect(&race, &Race::changed, this, qOverload<>(&QWidget::update));
    }

    Slide slide() const override {
        Slide slide;
        for (std::size_t side = 0; side < Race::sides; ++side)
            slide.lanes.push_back(
                {race_.method(side).title,
                 countersInBrief(race_.puzzle().kind(), race_.method(side), race_.frame(side)),
                 race_.scene(side), race_.caption(side), race_.hasFinished(side)});
        return slide;
    }

protected:
    const Painter& painter() const override { return *painter_; }

private:
    const Race& race_;
    PainterPtr painter_;
};

/// It keeps its height and asks for no width, so that the boards stay put from step to step.
QLabel* steadyLabel(const QString& name, const char* role, int lines) {
    QLabel* label = plainLabel({}, role);
    label->setObjectName(name);
    label->setAlignment(Qt::AlignCenter);
    label->setFixedHeight(label->fontMetrics().lineSpacing() * lines + 6);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

/// Those that can be watched, the textbook method first.
std::vector<const Method*> racingMethods(const Kind& kind) {
    std::vector<const Method*> methods;
    for (const Method& method : kind.methods)
        if (method.watchable)
            methods.push_back(&method);
    return methods;
}

} // namespace

RaceWindow::RaceWindow(const PuzzlePtr& puzzle, PainterPtr painter, const QString& chosen, QWidget& parent)
    : QWidget(&parent, Qt::Window),
      race_(puzzle),
      painter_(std::move(painter)),
      methods_(racingMethods(puzzle->kind())) {
    setObjectName("race");
    setWindowTitle(Tr::tr("Race: %1").arg(puzzle->kind().title));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_StyledBackground);
    auto rival = std::ranges::find(methods_.begin() + 1, methods_.end(), chosen, &Method::name);
    if (rival == methods_.end())
        rival = std::ranges::find_if(methods_, [&](const Method* method) {
            return method->bruteForce && puzzle->refusal(*method).isEmpty();
        });
    auto* lanes = new QHBoxLayout;
    lanes->setSpacing(24);
    lanes->addWidget(makeLane(0, 0), 1);
    lanes->addWidget(makeLane(1, rival == methods_.end() ? 1 : static_cast<int>(rival - methods_.begin())),
                     1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 10);
    column->addLayout(lanes, 4);
    column->addWidget(makePlot(), 1);
    column->addWidget(new PlaybackBar(race_.playback(), PlaybackBar::Marks::Hidden));
    addShortcuts();
    setMinimumSize(640, 560);
    resize(parent.size() * 0.94);
    restart();
}

RaceWindow::~RaceWindow() {
    // The parts refer to the race, which as a member would go before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* RaceWindow::makeLane(std::size_t side, int method) {
    const QString name = side == 0 ? "left" : "right";
    QComboBox* chooser = choosers_[side] = new QComboBox;
    chooser->setObjectName(name + "-method");
    chooser->setAccessibleName(side == 0 ? Tr::tr("Left method") : Tr::tr("Right method"));
    for (const Method* offered : methods_)
        chooser->addItem(offered->title);
    chooser->setCurrentIndex(method);
    connect(chooser, &QComboBox::currentIndexChanged, this, &RaceWindow::restart);
    QLabel* caption = steadyLabel(name + "-caption", "", 3);
    QLabel* counters = steadyLabel(name + "-counters", "muted", 1);
    connect(&race_, &Race::changed, caption, [=, this] {
        const char* unfinished = race_.failure(side).isEmpty() ? "" : "bad";
        caption->setText(race_.caption(side));
        setRole(*caption, race_.hasFinished(side) ? "heading" : unfinished);
        counters->setText(countersInBrief(race_.puzzle().kind(), race_.method(side), race_.frame(side)));
    });

    auto* lane = new QWidget;
    auto* column = new QVBoxLayout(lane);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(chooser);
    column->addWidget(new LaneBoard(race_, side, *painter_), 1);
    column->addWidget(caption);
    column->addWidget(counters);
    return lane;
}

QWidget* RaceWindow::makePlot() {
    auto* plot = new WorkPlot(race_);
    auto* measure = new QComboBox;
    measure->setObjectName("measure");
    measure->setAccessibleName(Tr::tr("What to plot"));
    for (const Measure& offered : measures())
        measure->addItem(Tr::tr(offered.title));
    connect(measure, &QComboBox::currentIndexChanged, plot,
            [plot](int position) { plot->setMeasure(measures()[position]); });
    // A search for one solution ends long before its tree does, so the share done says little there.
    measure->setCurrentIndex(race_.puzzle().kind().answerIsSolution ? 1 : 0);
    QLabel* verdict = steadyLabel("race-verdict", "good", 2);
    connect(&race_, &Race::changed, verdict, [this, verdict] { verdict->setText(race_.verdict()); });

    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->addWidget(measure, 0, 0);
    grid->addWidget(verdict, 0, 1);
    auto* slides = new QPushButton(Tr::tr("Slides…"));
    connect(slides, &QPushButton::clicked, this, [this] {
        const RunExport both{.puzzle = race_.sharedPuzzle(),
                             .painter = painter_,
                             .method = race_.method(0).name,
                             .rival = race_.method(1).name};
        race_.playback().setPlaying(false);
        (new SlidesDialog(*this, both, race_.playback().position()))->open();
    });
    auto* present = new QPushButton(Tr::tr("Present"));
    present->setShortcut(Qt::SHIFT | Qt::Key_F5);
    connect(present, &QPushButton::clicked, this, [this] {
        auto* presentation = new RaceScreen(*this, race_, painter_);
        presentation->setGeometry(geometry()); // on the same screen
        presentation->showFullScreen();
    });
    grid->addWidget(present, 0, 2);
    grid->addWidget(slides, 0, 3);
    grid->addWidget(plot, 1, 0, 1, 4);
    grid->setColumnStretch(1, 1);
    return box;
}

void RaceWindow::addShortcuts() {
    Playback& playback = race_.playback();
    addAction({}, Qt::Key_F6, this, &RaceWindow::restart);
    addAction({}, Qt::Key_F7, this, [&playback] { playback.setPlaying(!playback.isPlaying()); });
    addAction({}, Qt::Key_F8, this, [&playback] { playback.stepBy(1); });
    addAction({}, Qt::SHIFT | Qt::Key_F8, this, [&playback] { playback.stepBy(-1); });
    addAction({}, Qt::Key_Escape, this, &QWidget::close);
}

void RaceWindow::restart() {
    race_.start({methods_[choosers_[0]->currentIndex()], methods_[choosers_[1]->currentIndex()]});
}

} // namespace puzzlebench
