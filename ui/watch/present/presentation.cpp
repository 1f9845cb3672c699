#include "ui/watch/present/presentation.h"

#include "solvers/core/solve.h"
#include "ui/board/board_widget.h"

#include <QKeyEvent>

namespace puzzlebench {

using tracing::CodeText;

Presentation::Presentation(BoardWidget& board)
    : QDialog(&board, Qt::Window),
      board_(board),
      workspace_(board.workspace()),
      tracer_(workspace_.runner()) {
    setObjectName("presentation");
    setWindowTitle(Tr::tr("Present: %1").arg(board.kind().title));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setWindowModality(Qt::WindowModal); // or the main window's shortcuts would take the keys
    setFocusPolicy(Qt::StrongFocus);
    const auto follow = qOverload<>(&QWidget::update);
    connect(&workspace_, &Workspace::sceneChanged, this, follow);
    connect(&workspace_, &Workspace::statusChanged, this, follow);
    connect(&tracer_, &tracing::Tracer::changed, this, follow);
    connect(&workspace_.runner().playback(), &Playback::moved, this, &Presentation::hideAnswer);
    workspace_.runner().playback().setPlaying(false);
    showCode(CodeText::Form::Program);
}

Slide Presentation::slide() const {
    const Runner& runner = workspace_.runner();
    const Puzzle& puzzle = *workspace_.puzzle();
    const bool begun = runner.playback().isOpen() && runner.playback().position() > 0;
    Slide::Lane lane{
        .title = puzzle.kind().heading, .scene = {.board = puzzle.start()}, .caption = puzzle.kind().rules};
    if (begun)
        lane = laneAt(puzzle, runner.method(), runner.frame());
    if (begun && workspace_.scene().mode == Scene::Mode::Running)
        lane.scene = workspace_.scene(); // with its motion
    if (runner.playback().isPlaying())
        lane.title += "  ▶";
    if (runner.state() == Runner::State::Failed)
        lane.caption = asSentence(runner.failure());
    if (solving_.isRunning())
        lane.caption = Tr::tr("Solving…");
    if (answer_)
        return {{{puzzle.kind().heading, lane.counters, answer_->scene, answer_->text, true}}};
    if (!begun)
        return {{lane}};
    return {{lane}, code_, showsTree_ ? tracer_.diagram() : nullptr};
}

void Presentation::paintEvent(QPaintEvent* /*event*/) {
    QPainter device(this);
    if (isBlank_) {
        device.fillRect(rect(), Qt::black);
        return;
    }
    const int keysHeight = showsKeys_ ? height() / 12 : 0;
    paintSlide(device, rect().adjusted(0, 0, 0, -keysHeight), slide(), board_.painter(),
               Theme::of(palette()));
    if (showsKeys_)
        paintKeys(device, rect().adjusted(0, height() - keysHeight, 0, 0));
}

void Presentation::paintKeys(QPainter& device, const QRectF& strip) const {
    const Theme& theme = Theme::of(palette());
    device.fillRect(strip, theme.panel);
    Canvas canvas(device, theme, {}, 1, strip);
    const TextStyle style{.size = strip.height() * 0.3, .colour = theme.muted};
    const QRectF line(strip.left() + 16, strip.top() + strip.height() * 0.08, strip.width() - 32,
                      strip.height() * 0.42);
    canvas.text(line,
                Tr::tr("→ or Page Down: next step     ← or Page Up: back     F5: play or pause     + −: "
                       "speed     P: next phase     S: next solution"),
                style);
    canvas.text(line.translated(0, line.height()),
                Tr::tr("A: the answer     C: code, words or neither     T: tree     B: black     Home: start "
                       "    H: these keys     Esc: leave"),
                style);
}

void Presentation::keyPressEvent(QKeyEvent* event) {
    const bool wasBlank = std::exchange(isBlank_, false);
    if (!wasBlank && moveByKey(event->key()))
        showsKeys_ = false;
    else if (!wasBlank)
        showByKey(event->key());
    update();
}

void Presentation::mousePressEvent(QMouseEvent* event) {
    QKeyEvent key(QEvent::KeyPress, event->button() == Qt::LeftButton ? Qt::Key_Right : Qt::Key_Left, {});
    keyPressEvent(&key);
}

bool Presentation::moveByKey(int key) {
    Playback& playback = workspace_.runner().playback();
    switch (key) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_Space:
    case Qt::Key_Return:
        goOn();
        return true;
    case Qt::Key_PageUp:
    case Qt::Key_Left:
    case Qt::Key_Up:
    case Qt::Key_Backspace:
        goBack();
        return true;
    case Qt::Key_F5:
    case Qt::Key_F7:
        if (const bool wasPlaying = playback.isPlaying(); beginRun().isOpen())
            playback.setPlaying(!wasPlaying);
        return true;
    case Qt::Key_P:
    case Qt::Key_S:
        // Before the method has run, nothing is known of its steps.
        if (const Landmark to = key == Qt::Key_P ? Landmark::Phase : Landmark::Solution; playback.offers(to))
            playback.jump(to, true);
        else if (!playback.isOpen())
            goOn();
        return true;
    case Qt::Key_Home:
        hideAnswer();
        playback.seek(0);
        return true;
    default:
        return false;
    }
}

void Presentation::showByKey(int key) {
    Playback& playback = workspace_.runner().playback();
    switch (key) {
    case Qt::Key_A:
        toggleAnswer();
        break;
    case Qt::Key_C:
        if (code_.lines().isEmpty())
            showCode(CodeText::Form::Program);
        else
            showCode(code_.program() ? std::optional(CodeText::Form::Words) : std::nullopt);
        break;
    case Qt::Key_T:
        showsTree_ = !showsTree_;
        break;
    case Qt::Key_B:
    case Qt::Key_Period:
        isBlank_ = true;
        playback.setPlaying(false);
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        playback.setSpeedNumber(playback.speedNumber() + (key == Qt::Key_Minus ? -1 : 1));
        break;
    case Qt::Key_H:
    case Qt::Key_F1:
    case Qt::Key_Question:
        showsKeys_ = !showsKeys_;
        break;
    case Qt::Key_Escape:
        // A clicker's play button sends F5 and Esc in turn.
        if (playback.isPlaying())
            playback.setPlaying(false);
        else
            close();
        break;
    default:
        break;
    }
}

Playback& Presentation::beginRun() {
    Playback& playback = workspace_.runner().playback();
    if (!playback.isOpen()) {
        workspace_.watch();
        playback.seek(0);
    }
    return playback;
}

void Presentation::goOn() {
    if (Playback& playback = beginRun(); !playback.atEnd())
        playback.stepBy(1);
    else if (!answer_)
        toggleAnswer();
}

void Presentation::goBack() {
    if (answer_)
        hideAnswer();
    else
        workspace_.runner().playback().stepBy(-1);
}

void Presentation::toggleAnswer() {
    if (answer_ || solving_.isRunning()) {
        hideAnswer();
        return;
    }
    workspace_.runner().playback().setPlaying(false);
    const auto show = [this](ShownAnswer answer) {
        answer_ = std::move(answer);
        update();
    };
    solving_.start(
        [puzzle = workspace_.puzzle()](RunControl& control) {
            return showAnswer(*puzzle, solve(*puzzle, {}, {.stop = control.stopToken()}),
                              control.stopToken());
        },
        show,
        [this, show](const Error& error) {
            show({asSentence(error.message()), {.board = workspace_.puzzle()->start()}});
        });
}

void Presentation::hideAnswer() {
    solving_.stop();
    answer_.reset();
}

void Presentation::showCode(std::optional<CodeText::Form> form) {
    code_ = form ? CodeText(board_.kind(), workspace_.methodOnShow(), *form) : CodeText();
    tracer_.setRoom(Slide::roomForTree(form.has_value()));
}

} // namespace puzzlebench
