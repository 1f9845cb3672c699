#include "ui/shell/puzzle_tab.h"

#include "ui/board/tool_strip.h"
#include "ui/collection/collection_panel.h"
#include "ui/panels/advice_card.h"
#include "ui/panels/answer/answer_panel.h"
#include "ui/panels/answer/size_chart.h"
#include "ui/panels/form/field_form.h"
#include "ui/panels/form/method_chooser.h"
#include "ui/panels/icon_button.h"
#include "ui/panels/labels.h"
#include "ui/panels/note_card.h"
#include "ui/panels/solutions/solutions_panel.h"
#include "ui/play/ending_card.h"
#include "ui/play/game_controls.h"
#include "ui/play/rules_header.h"
#include "ui/shell/side_panel.h"
#include "ui/watch/code/pseudocode_pane.h"
#include "ui/watch/playback/playback_bar.h"
#include "ui/watch/playback/step_motion.h"
#include "ui/watch/quiz/quiz.h"
#include "ui/watch/quiz/quiz_bar.h"
#include "ui/watch/tree/diagram_pane.h"

#include <QFileInfo>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QVBoxLayout>

namespace puzzlebench {
namespace {

QWidget* ownPanel(const std::function<QWidget*(BoardWidget&)>& make, BoardWidget& board) {
    return make ? make(board) : nullptr;
}

QString playSetting(const Kind& kind) {
    return kind.id + "/playing";
}

} // namespace

PuzzleTab::PuzzleTab(const View& view, WorkStore& store)
    : workspace_(*view.kind, store),
      examples_(examplesOf(*view.kind)),
      board_(new BoardWidget(view, workspace_)) {
    connect(&workspace_, &Workspace::statusChanged, this, &PuzzleTab::statusChanged);
    connect(&workspace_, &Workspace::failed, this, &PuzzleTab::showError);
    connect(&workspace_, &Workspace::collectionOpened, this, &PuzzleTab::openTable);
    connect(&workspace_, &Workspace::collectionAboutToClose, this, &PuzzleTab::closeTable);
    connect(&document(), &Document::changed, this, &PuzzleTab::followDocument);
    connect(&runner(), &Runner::stateChanged, this, [this] {
        if (!runner().isBusy())
            return;
        banner_->hide();
        if (runner().state() != Runner::State::Watching && folds().answer)
            setFolds({.rules = folds().rules});
    });
    connect(&workspace_, &Workspace::viewChanged, this, &PuzzleTab::followView);
    connect(board_, &BoardWidget::refreshed, this, &PuzzleTab::showCaption);

    new StepMotion(*board_);
    quiz_ = new Quiz(*board_, runner());
    connect(quiz_, &Quiz::switched, this, &PuzzleTab::statusChanged);

    left_ = makeLeftSide();
    middle_ = makeMiddle();
    right_ = makeRightSide();
    for (QWidget* part : std::array<QWidget*, 3>{left_, middle_, right_})
        part->setParent(this);
    diagram_ = new tracing::DiagramPane(runner());
    words_ = new tracing::PseudocodePane(runner());
    for (tracing::SidePane* pane : std::array<tracing::SidePane*, 2>{diagram_, words_}) {
        pane->setParent(this);
        connect(pane, &tracing::SidePane::roomChanged, this, &PuzzleTab::placeParts);
        connect(pane, &tracing::SidePane::roomChanged, this, &PuzzleTab::statusChanged);
    }
    connect(words_, &tracing::PseudocodePane::saveRequested, this, &PuzzleTab::saveProgram);
    followDocument();
    workspace_.setPlaying(QSettings().value(playSetting(kind())).toBool());
    board_->refresh();
}

PuzzleTab::~PuzzleTab() {
    // The panels refer to the workspace, which as a member would go before them.
    workspace_.disconnect();
    document().disconnect();
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

SidePanel* PuzzleTab::makeLeftSide() {
    heading_ = plainLabel(kind().heading, "heading");
    rules_ = plainLabel(kind().rules, "note");
    return new SidePanel("left", {},
                         {heading_, rules_, new FieldForm(workspace_),
                          ownPanel(board_->view().makeLeftPanel, *board_), new MethodChooser(workspace_)});
}

QWidget* PuzzleTab::makeMiddle() {
    banner_ = new QFrame;
    banner_->setObjectName("banner");
    error_ = plainLabel({}, "bad");
    error_->setObjectName("error");
    error_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new IconButton("close", Tr::tr("Dismiss"));
    connect(dismiss, &IconButton::clicked, banner_, &QWidget::hide);
    auto* bannerRow = new QHBoxLayout(banner_);
    bannerRow->setContentsMargins(12, 6, 6, 6);
    bannerRow->addWidget(error_, 1);
    bannerRow->addWidget(dismiss);

    auto* middle = new QFrame;
    middle->setObjectName("middle");
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(0);
    column->addWidget(banner_);
    column->addWidget(new QuizBar(*quiz_, *board_));
    column->addWidget(makeRulesHeader(*board_));
    column->addWidget(board_, 1);
    replay_ = new ReplayBar(*board_);
    column->addWidget(replay_);
    column->addWidget(makeCaptionRow());
    tools_ = new ToolStrip(*board_);
    const auto followQuiz = [this] { tools_->setEnabled(!quiz_->holdsBoard()); };
    connect(quiz_, &Quiz::switched, tools_, followQuiz);
    connect(board_, &BoardWidget::refreshed, tools_, followQuiz);
    column->addWidget(tools_);
    column->addWidget(new PlaybackBar(runner().playback()));
    return middle;
}

QWidget* PuzzleTab::makeCaptionRow() {
    caption_ = plainLabel();
    caption_->setObjectName("caption");
    caption_->setAlignment(Qt::AlignCenter);
    caption_->setFixedHeight(fontMetrics().height() * 3); // so that the board stays put from step to step
    for (const int side : {0, 1}) {
        IconButton* button = folders_.at(side) = new IconButton("next", {});
        button->setObjectName(side == 0 ? "fold-left" : "fold-right");
        button->setIconSize({14, 14});
        button->setFocusPolicy(Qt::NoFocus); // the View menu has them
        connect(button, &QToolButton::clicked, this,
                [this, side] { setFolds({folds().rules != (side == 0), folds().answer != (side == 1)}); });
    }
    return captionRow_ = rowOf({folders_[0], caption_, folders_[1]}, 0);
}

SidePanel* PuzzleTab::makeRightSide() {
    answer_ = new AnswerPanel(workspace_);
    note_ = new NoteCard(workspace_, examples_);
    results_ =
        columnOf({answer_, note_, new SizeChart(workspace_.review()), new SolutionsPanel(*board_)}, 12);
    const bool playable = kind().isPlayable();
    helpRow_ = playable ? makeHelpRow(*board_, *replay_) : nullptr;
    const auto nextRow = [this] { collection_->stepBy(1); };
    return new SidePanel(
        "right",
        {playable ? makeClockRow(*board_) : nullptr, ownPanel(board_->view().makeModes, *board_), helpRow_},
        {playable ? makeEndingCard(*board_, *replay_, nextRow) : nullptr,
         ownPanel(board_->view().makeRightPanel, *board_), new AdviceCard(*board_), results_});
}

/// In the Play view the caption and the tools stand beside the board, which then has the whole height.
void PuzzleTab::followView() {
    const bool playing = workspace_.isPlaying();
    QSettings().setValue(playSetting(kind()), playing);
    auto* column = static_cast<QBoxLayout*>(middle_->layout());
    right_->head().removeWidget(helpRow_);
    right_->head().insertWidget(playing ? 1 : -1, helpRow_);
    if (playing) {
        right_->head().addWidget(tools_);
        right_->body().insertWidget(1, caption_);
    } else {
        column->insertWidget(column->indexOf(captionRow_) + 1, tools_);
        static_cast<QBoxLayout*>(captionRow_->layout())->insertWidget(1, caption_);
    }
    tools_->show();
    caption_->show();
    tools_->setRoomy(playing);
    captionRow_->setHidden(playing);
    results_->setHidden(playing);
    if (collection_)
        collection_->setPlaying(playing);
    placeParts();
    if (isVisible())
        board_->setFocus();
}

Folds PuzzleTab::folds() {
    const QSettings settings;
    return {settings.value("folded/left").toBool(), settings.value("folded/right").toBool()};
}

void PuzzleTab::setFolds(Folds folds) {
    QSettings settings;
    settings.setValue("folded/left", folds.rules);
    settings.setValue("folded/right", folds.answer);
    placeParts();
    Q_EMIT statusChanged();
}

void PuzzleTab::startNew() {
    const View& view = board_->view();
    const auto& ask = workspace_.isPlaying() && view.newGame ? view.newGame : view.startNew;
    board_->setFocus();
    if (ask)
        board_->act([&] { ask(*board_); });
    else if (workspace_.replace(validate(Draft{&kind(), view.blank}), {Tr::tr("A new puzzle")}))
        workspace_.setPlaying(false);
}

void PuzzleTab::resizeEvent(QResizeEvent* /*event*/) {
    placeParts();
}

void PuzzleTab::showEvent(QShowEvent* /*event*/) {
    placeParts(); // a pane may have been closed in another tab
}

void PuzzleTab::placeParts() {
    WatchPanes panes{.diagram = diagram_->asksForRoom(), .enlarged = diagram_->isEnlarged()};
    if (words_->asksForRoom())
        panes.wordsHeight = [this](int width) { return words_->heightForWidth(width); };
    const Folds folded = workspace_.isPlaying() ? Folds{.rules = true} : folds();
    const TabLayout places(size(), showsTable(), panes, folded);
    folders_[0]->become(folded.rules ? "next" : "previous",
                        folded.rules ? Tr::tr("Show the left panel") : Tr::tr("Fold the left panel away"));
    folders_[1]->become(folded.answer ? "previous" : "next",
                        folded.answer ? Tr::tr("Show the right panel") : Tr::tr("Fold the right panel away"));
    const auto place = [this](QWidget& part, const QRect& rect) {
        if (!rect.isEmpty())
            part.setGeometry(rect);
        else if (part.isAncestorOf(window()->focusWidget()))
            board_->setFocus();
        part.setVisible(!rect.isEmpty());
    };
    place(*left_, places.rules);
    place(*middle_, places.board);
    place(*right_, places.answer);
    // The counters belong with the diagram, so they come first in the room that it leaves.
    if (diagram_->isHidden() && panes.diagram)
        right_->scroller().verticalScrollBar()->setValue(results_->y() - 4);
    place(*diagram_, places.diagram);
    place(*words_, places.words);
    if (showsTable())
        collection_->setGeometry(places.table);
    left_->markUnder(places.rules.top() > 0);
    // In a low panel, the fields and the method need the room.
    for (QLabel* label : {heading_, rules_})
        label->setVisible(places.rules.top() == 0);
}

void PuzzleTab::openTable() {
    OpenCollection& source = *workspace_.collection();
    collection_ = new CollectionPanel(source, [this] { return workspace_.method(); });
    collection_->setParent(this);
    connect(collection_, &CollectionPanel::hideRequested, this, [this] { showTable(false); });
    connect(collection_, &CollectionPanel::boardRequested, board_, qOverload<>(&QWidget::setFocus));
    connect(&source, &OpenCollection::rowInvalid, this,
            [this](const QString& fault) { showError(asSentence(fault)); });
    // Queued, because it may open a dialog, during which another file may replace the table.
    connect(
        &source, &OpenCollection::rowChosen, this,
        [this](const PuzzlePtr& puzzle, const QString& name) {
            if (!workspace_.replaceByRow(puzzle, {name}) && collection_)
                collection_->markOpen(workspace_.puzzle());
        },
        Qt::QueuedConnection);
    collection_->markOpen(workspace_.puzzle());
    collection_->setPlaying(workspace_.isPlaying());
    showTable(true);
}

void PuzzleTab::closeTable() {
    showTable(false);
    delete std::exchange(collection_, nullptr);
}

bool PuzzleTab::showsTable() const {
    return collection_ && !collection_->isHidden();
}

void PuzzleTab::showTable(bool shown) {
    if (!collection_)
        return;
    if (!shown && isVisible())
        board_->setFocus();
    collection_->setVisible(shown);
    placeParts();
    if (shown && isVisible())
        collection_->setFocus();
    Q_EMIT statusChanged();
}

QString PuzzleTab::baseName() {
    return document().path().isEmpty() ? kind().id : QFileInfo(document().path()).completeBaseName();
}

RunExport PuzzleTab::runToExport() {
    return {.puzzle = workspace_.puzzle(),
            .painter = board_->currentPainter(),
            .method = workspace_.methodOnShow().name,
            .part = runner().playback().part()};
}

void PuzzleTab::saveProgram() {
    const Method& shown = workspace_.methodOnShow();
    try {
        tracing::saveProgram(*this, kind(),
                             judge::listingOf(kind(), shown) ? shown : kind().textbookMethod());
    } catch (const InputError& error) {
        showError(asSentence(error.message()));
    }
}

void PuzzleTab::showCase(const PuzzlePtr& puzzle, const QString& note) {
    if (!workspace_.replace(puzzle, {Tr::tr("A judge's test")}))
        return;
    workspace_.setPlaying(false);
    note_->showNote(note);
    right_->scroller().ensureWidgetVisible(note_);
}

void PuzzleTab::showError(const QString& message) {
    error_->setText(message);
    banner_->show();
}

void PuzzleTab::followDocument() {
    banner_->hide();
    if (collection_)
        collection_->markOpen(workspace_.puzzle());
}

void PuzzleTab::showCaption() {
    const bool narrating = runner().state() == Runner::State::Watching && !board_->isComplaining() &&
                           board_->scene().mode == Scene::Mode::Running;
    if (const QString shorter = board_->editor().shortCaption(board_->scene()); narrating)
        caption_->setText(shorter.isEmpty() ? runner().puzzle()->caption(board_->scene().step) : shorter);
    else
        caption_->setText(board_->isComplaining() ? asSentence(board_->message()) : board_->message());
    if (board_->isComplaining())
        setRole(*caption_, "bad");
    else
        setRole(*caption_, narrating ? "narration" : "muted");
    if (right_->isHidden() && folds().answer && board_->scene().mode == Scene::Mode::Rest && board_->advice())
        setFolds({.rules = folds().rules});
}

} // namespace puzzlebench
