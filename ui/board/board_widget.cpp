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
    workspace.document().takeLiveFieldsFrom([this] { return editor_->liveFields(); });
    workspace.hooks().restScene = [this] {
        return Scene{.board = editor_->board(), .notes = editor_->notes()};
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
    const QString doing = workspace_.doing();
    return doing.isEmpty() ? editor_->hint() : Tr::tr("%1 Esc stops it.").arg(doing);
}

void BoardWidget::followPuzzle(bool problemChanged) {
    painter_ = view_.makePainter(workspace_.puzzle());
    prompt_->dismiss();
    complaint_.clear();
    hovered_ = noSlot;
    editor_->puzzleChanged(problemChanged);
}

void BoardWidget::followScene() {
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
    prompt_->setAccessibleName(editor_->spotName(spot));
    prompt_->open(toPixels(editor_->spotRect(spot)).toRect(), text,
                  [this, accept = std::move(accept)](const QString& typed) {
                      accept(typed);
                      refresh();
                  });
}

void BoardWidget::setCursorSpot(int spot) {
    cursor_ = spot;
    if (keyboardInUse_)
        scrollToShow(editor_->spotRect(spot));
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter device(viewport());
    device.fillRect(viewport()->rect(), theme.paper);
    Canvas canvas(device, theme, origin(), scale(), viewport()->rect());
    painter_->paint(canvas, scene());
    paintShading(canvas, *painter_, scene());
    paintDeadEnd(canvas, *painter_, scene());
    editor_->paintOver(canvas);

    const auto ring = [&](int spot, const QColor& colour, double pixels) {
        if (spot >= 0 && spot < editor_->spots() && !editor_->spotRect(spot).isEmpty())
            canvas.box(editor_->spotRect(spot),
                       {.outline = colour, .width = pixels / scale(), .radius = 3 / scale()});
    };
    if (scene().mode != Scene::Mode::Running)
        ring(hovered_, mix(theme.accent, theme.paper, 0.4), 1.5);
    const bool typingPlaceShows = editor_->alwaysShowsCursor() && scene().mode == Scene::Mode::Rest;
    if (typingPlaceShows || (keyboardInUse_ && hasFocus())) {
        ring(cursorSpot(), theme.paper, 5);
        ring(cursorSpot(), hasFocus() ? theme.accent : theme.muted, 3);
    }
}

Click BoardWidget::clickAt(QPointF pixel) const {
    const QPointF point = toUnits(pixel);
    return {editor_->spotAt(point), point, drag_ && drag_->secondary,
            drag_ ? drag_->modifiers : Qt::NoModifier};
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    const int spot = clickAt(event->position()).spot;
    if (drag_ || spot == noSlot || !(event->button() & (Qt::LeftButton | Qt::RightButton)) || refusesInput())
        return;
    keyboardInUse_ = false;
    complaint_.clear();
    cursor_ = spot;
    drag_ = {event->position(), spot,
             event->button() == Qt::RightButton || event->modifiers() & Qt::ShiftModifier,
             event->modifiers()};
    ++drags_;
    editor_->press(clickAt(event->position()));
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
            editor_->drag(click);
    }
    drag_->pixel = pixel;
    refresh();
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_)
        return;
    editor_->release(clickAt(event->position()));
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
    if (modifiers && editor_->typeWith(cursorSpot(), event.key(), modifiers))
        return true;
    if (modifiers & (Qt::ControlModifier | Qt::AltModifier))
        return false;
    if (editor_->type(cursorSpot(), event.key(), event.text()))
        return true;
    if (const auto direction = directionOf(event.key())) {
        moveCursor(*direction);
        return true;
    }
    if (event.key() != Qt::Key_Space && event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter)
        return false;
    const QRectF rect = editor_->spotRect(cursorSpot());
    if (rect.isEmpty())
        return true;
    Click click{cursorSpot(), rect.center(), modifiers.testFlag(Qt::ShiftModifier), modifiers};
    editor_->press(click);
    click.spot = click.spot < editor_->spots() ? click.spot : noSlot;
    editor_->release(click);
    return true;
}

void BoardWidget::moveCursor(QPointF direction) {
    setCursorSpot(nextTowards(direction, cursorSpot(), editor_->spots(),
                              [this](int spot) { return editor_->spotRect(spot); }));
}

void BoardWidget::focusInEvent(QFocusEvent* event) {
    ZoomArea::focusInEvent(event);
    viewport()->update();
    announceCursor(*this);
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
    QToolTip::showText(help->globalPos(),
                       spot == noSlot ? "" : "<nobr>" + editor_->spotName(spot).toHtmlEscaped(), this);
    return true;
}

} // namespace puzzlebench
