#include "ui/board/board_widget.h"

#include "ui/board/accessible_board.h"
#include "ui/board/arrow_keys.h"
#include "ui/board/text_prompt.h"
#include "ui/drawing/motion.h"
#include "ui/drawing/shading.h"

#include <QMouseEvent>
#include <QToolTip>

namespace puzzlebench {

BoardWidget::BoardWidget(const View& view, Workspace& workspace)
    : view_(view),
      workspace_(workspace),
      painter_(view.makePainter(workspace.puzzle())),
      editor_(view.makeEditor(*this)),
      player_(view.makePlayer ? view.makePlayer(*this) : nullptr),
      prompt_(new TextPrompt(this)) {
    installAccessibleBoards();
    setAccessibleName(Tr::tr("%1 board").arg(view.kind->title));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    connect(&workspace, &Workspace::puzzleChanged, this, &BoardWidget::followPuzzle);
    connect(&workspace, &Workspace::sceneChanged, this, &BoardWidget::followScene);
    connect(&workspace, &Workspace::statusChanged, this, [this] {
        if (doingShown_ != workspace_.doing())
            refresh();
    });
    connect(&workspace.document(), &Document::opened, this, [this] {
        painter_ = view_.makePainter(workspace_.puzzle());
        editor_->puzzleOpened();
    });
    connect(&workspace, &Workspace::viewChanged, this, &BoardWidget::followView);
    workspace.hooks().isSolved = [this] {
        const auto* playable = dynamic_cast<const Playable*>(player_ ? player_.get() : editor_.get());
        const auto ending = playable ? playable->ending() : std::nullopt;
        return showsPast_ ? solvedNow_ : ending && ending->won;
    };
    workspace.hooks().restScene = [this] {
        return Scene{.board = editor().board(), .notes = editor().notes()};
    };
    refusalShown_.setSingleShot(true);
    refusalShown_.callOnTimeout(this, [this] { act([] {}); });
    editor_->puzzleOpened();
    followPuzzle(true);
    workspace.showHandWork();
}

QString BoardWidget::message() const {
    if (isComplaining())
        return complaint_;
    if (showsPast_)
        return Tr::tr("This is a replay. A click on the board ends it.");
    if (workspace_.document().clock().isPaused())
        return Tr::tr("Paused. Click the board or press a key to go on.");
    const QString doing = workspace_.doing();
    return doing.isEmpty() ? editor().hint() : Tr::tr("%1 Esc stops it.").arg(doing);
}

Playable* BoardWidget::game() const {
    auto* playable = scene().mode == Scene::Mode::Rest ? dynamic_cast<Playable*>(&editor()) : nullptr;
    return playable && (isPlaying() || playable->playsInWorkbench()) ? playable : nullptr;
}

void BoardWidget::advise(Advice advice) {
    advice_ = std::move(advice);
    refresh();
}

void BoardWidget::dismissAdvice() {
    advice_.reset();
    editor().dismissAdvice();
    showHandWork();
}

void BoardWidget::setPaused(bool paused) {
    returnToGame();
    prompt_->dismiss();
    complaint_.clear();
    clock().setPaused(paused);
    refresh();
}

void BoardWidget::showPast(const PuzzlePtr& position) {
    if (!position && !showsPast_)
        return;
    solvedNow_ = workspace_.hooks().isSolved();
    showsPast_ = position != nullptr;
    clock().setPaused(false);
    showPuzzle(position ? position : workspace_.puzzle(), false);
    showHandWork();
}

bool BoardWidget::returnToGame() {
    const bool wasAway = showsPast_ || clock().isPaused();
    showPast(nullptr);
    clock().setPaused(false);
    return wasAway;
}

void BoardWidget::startClock() {
    if (game())
        clock().start();
}

void BoardWidget::followView() {
    returnToGame();
    editor_->viewChanged();
    showPuzzle(workspace_.puzzle(), false);
    cursor_ = 0;
}

void BoardWidget::followPuzzle(bool problemChanged) {
    showsPast_ = false;
    showPuzzle(workspace_.puzzle(), problemChanged);
}

void BoardWidget::showPuzzle(const PuzzlePtr& puzzle, bool problemChanged) {
    painter_ = view_.makePainter(puzzle);
    advice_.reset();
    prompt_->dismiss();
    complaint_.clear();
    hovered_ = noSlot;
    editor_->puzzleChanged(problemChanged);
    if (player_)
        player_->puzzleChanged(problemChanged);
}

void BoardWidget::followScene() {
    if (scene().mode != Scene::Mode::Rest) {
        clock().setPaused(false);
        if (std::exchange(showsPast_, false))
            showPuzzle(workspace_.puzzle(), false);
    }
    if (scene().mode == Scene::Mode::Running) {
        prompt_->dismiss();
    } else if (refusalShown_.isActive()) {
        refusalShown_.stop();
        complaint_.clear();
    }
    setContentSize(painter_->size(scene()));
    refresh();
}

/// A stray click or key must not edit the puzzle, which would end the run.
bool BoardWidget::refusesInput() {
    if (returnToGame()) {
        refresh();
        return true;
    }
    if (scene().mode != Scene::Mode::Running)
        return false;
    complain(Tr::tr("The board shows a run. Stop it with Esc to edit the puzzle."));
    refusalShown_.start(std::chrono::milliseconds(2500)); // the captions then come back
    refresh();
    return true;
}

void BoardWidget::refresh() {
    doingShown_ = workspace_.doing();
    announceCursor(*this);
    viewport()->update();
    Q_EMIT refreshed();
}

void BoardWidget::act(const std::function<void()>& action) {
    complaint_.clear();
    returnToGame();
    action();
    refresh();
}

void BoardWidget::editBy(std::function<QJsonObject(const Puzzle&)> changes, const QString& description) {
    workspace_.editBy(std::move(changes), description, [this](const InputError& error) {
        complain(error.cause());
        refresh();
    });
}

bool BoardWidget::edit(const QJsonObject& changes, const QString& description) {
    try {
        workspace_.edit(changes, description, drag_ ? drags_ : 0);
        return true;
    } catch (const InputError& error) {
        complain(error.cause());
        return false;
    }
}

void BoardWidget::prompt(int spot, const QString& text, std::function<void(const QString&)> accept) {
    prompt_->setAccessibleName(editor().spotName(spot));
    prompt_->open(toPixels(editor().spotRect(spot)).toRect(), text,
                  [this, accept = std::move(accept)](const QString& typed) {
                      accept(typed);
                      refresh();
                  });
}

void BoardWidget::setCursorSpot(int spot) {
    cursor_ = spot;
    if (keyboardInUse_)
        scrollToShow(editor().spotRect(spot));
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter device(viewport());
    device.fillRect(viewport()->rect(), theme.paper);
    Canvas canvas(device, theme, origin(), scale(), viewport()->rect());
    if (clock().isPaused()) {
        const QRectF cover({}, painter_->size(scene()));
        canvas.box(cover, {.fill = theme.panel, .radius = 12});
        canvas.text(cover, Tr::tr("Paused"), {.size = 44, .colour = theme.muted, .bold = true});
        canvas.text(cover.translated(0, 48), Tr::tr("Click to go on"), {.size = 18, .colour = theme.muted});
        return;
    }
    painter_->paint(canvas, scene());
    paintShading(canvas, *painter_, scene());
    paintDeadEnd(canvas, *painter_, scene());
    editor().paintOver(canvas);
    if (!showsPast_)
        paintMarkings(canvas);
}

void BoardWidget::paintMarkings(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    const auto ring = [&](int spot, const QColor& colour, double pixels) {
        if (spot >= 0 && spot < editor().spots() && !editor().spotRect(spot).isEmpty())
            canvas.box(editor().spotRect(spot),
                       {.outline = colour, .width = pixels / scale(), .radius = 3 / scale()});
    };
    for (const int spot : advice_ ? advice_->spots : std::vector<int>()) {
        ring(spot, theme.paper, 10);
        ring(spot, advice_->warns ? theme.bad : theme.good, 6);
    }
    if (scene().mode != Scene::Mode::Running)
        ring(hovered_, mix(theme.accent, theme.paper, 0.4), 1.5);
    const bool typingPlaceShows = editor().alwaysShowsCursor() && scene().mode == Scene::Mode::Rest;
    if (typingPlaceShows || (keyboardInUse_ && hasFocus())) {
        ring(cursorSpot(), theme.paper, 5);
        ring(cursorSpot(), hasFocus() ? theme.accent : theme.muted, 3);
    }
}

Click BoardWidget::clickAt(QPointF pixel) const {
    const QPointF point = toUnits(pixel);
    return {editor().spotAt(point), point, drag_ && drag_->secondary,
            drag_ ? drag_->modifiers : Qt::NoModifier};
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    const int spot = clickAt(event->position()).spot;
    if (drag_ || (spot == noSlot && !clock().isPaused() && !showsPast_) ||
        !(event->button() & (Qt::LeftButton | Qt::RightButton)) || refusesInput())
        return;
    startClock();
    keyboardInUse_ = false;
    complaint_.clear();
    cursor_ = spot;
    drag_ = {event->position(), spot,
             event->button() == Qt::RightButton || event->modifiers() & Qt::ShiftModifier,
             event->modifiers()};
    ++drags_;
    Click click = clickAt(event->position());
    click.twice = event->type() == QEvent::MouseButtonDblClick;
    editor().press(click);
    refresh();
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    if (drag_)
        dragTo(event->position());
    const int spot = clickAt(event->position()).spot;
    if (std::exchange(hovered_, spot) == spot)
        return;
    viewport()->setCursor(spot == noSlot || scene().mode == Scene::Mode::Running ? Qt::ArrowCursor
                                                                                 : Qt::PointingHandCursor);
    viewport()->update();
}

void BoardWidget::dragTo(QPointF pixel) {
    // A quick hand moves several spots between two events, and none of them should be missed.
    constexpr int mostSamples = 64;
    const QLineF way(drag_->pixel, pixel);
    const int samples = std::clamp(qRound(way.length() / 3), 1, mostSamples);
    for (int sample = 1; sample <= samples; ++sample) {
        const Click click = clickAt(way.pointAt(static_cast<double>(sample) / samples));
        if (std::exchange(drag_->spot, click.spot) != click.spot || sample == samples)
            editor().drag(click);
    }
    drag_->pixel = pixel;
    refresh();
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_)
        return;
    editor().release(clickAt(event->position()));
    drag_.reset();
    refresh();
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    const bool modifierAlone = event->key() >= Qt::Key_Shift && event->key() <= Qt::Key_Alt;
    if (modifierAlone || cursorSpot() < 0 || drag_) {
        event->ignore();
        return;
    }
    complaint_.clear();
    const bool wasInUse = std::exchange(keyboardInUse_, true);
    event->setAccepted(actOnKey(*event));
    keyboardInUse_ = wasInUse || event->isAccepted();
    refresh();
}

bool BoardWidget::actOnKey(const QKeyEvent& event) {
    const auto modifiers = event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier | Qt::AltModifier);
    if (scene().mode == Scene::Mode::Running) {
        if (const auto direction = directionOf(event.key()); direction && !modifiers) {
            moveCursor(*direction);
            return true;
        }
        return !(modifiers & ~Qt::ShiftModifier) && refusesInput();
    }
    if (!(modifiers & ~Qt::ShiftModifier) && returnToGame())
        return true;
    if (showsPast_ || clock().isPaused())
        return false;
    if (event.key() == Qt::Key_Escape && std::exchange(advice_, std::nullopt))
        return true;
    startClock();
    if (modifiers && editor().typeWith(cursorSpot(), event.key(), modifiers))
        return true;
    if (modifiers & (Qt::ControlModifier | Qt::AltModifier))
        return false;
    if (editor().type(cursorSpot(), event.key(), event.text()))
        return true;
    if (const auto direction = directionOf(event.key())) {
        moveCursor(*direction);
        return true;
    }
    if (event.key() != Qt::Key_Space && event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter)
        return false;
    clickSpot(cursorSpot(), modifiers);
    return true;
}

void BoardWidget::clickSpot(int spot, Qt::KeyboardModifiers modifiers) {
    const QRectF rect = editor().spotRect(spot);
    if (rect.isEmpty() || refusesInput())
        return;
    cursor_ = spot;
    Click click{spot, rect.center(), modifiers.testFlag(Qt::ShiftModifier), modifiers};
    editor().press(click);
    click.spot = click.spot < editor().spots() ? click.spot : noSlot;
    editor().release(click);
}

void BoardWidget::moveCursor(QPointF direction) {
    setCursorSpot(nextTowards(direction, cursorSpot(), editor().spots(),
                              [this](int spot) { return editor().spotRect(spot); }));
}

void BoardWidget::focusInEvent(QFocusEvent* event) {
    ZoomArea::focusInEvent(event);
    viewport()->update();
    // Qt announces the widget after this, which would be the last that a screen reader hears.
    QTimer::singleShot(0, this, [this] { announceCursor(*this, true); });
}

void BoardWidget::focusOutEvent(QFocusEvent* event) {
    ZoomArea::focusOutEvent(event);
    viewport()->update();
    announceCursor(*this);
}

bool BoardWidget::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        hovered_ = noSlot;
        viewport()->update();
    }
    if (event->type() != QEvent::ToolTip)
        return ZoomArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int spot = clickAt(help->pos()).spot;
    QToolTip::showText(
        help->globalPos(),
        spot == noSlot || clock().isPaused() ? "" : "<nobr>" + editor().spotName(spot).toHtmlEscaped(), this);
    return true;
}

} // namespace puzzlebench
