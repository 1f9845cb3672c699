#include "ui/watch/present/presentation.h"

#include "solvers/core/solve.h"
#include "ui/board/board_widget.h"

namespace puzzlebench {

using tracing::CodeText;

Presentation::Presentation(BoardWidget& board)
    : SlideScreen(
          board, board.kind(), board.workspace().runner().playback(),
          Tr::tr(
              "P: next phase     S: next solution     A: the answer     C: code or words     T: tree     ")),
      board_(board),
      workspace_(board.workspace()),
      tracer_(workspace_.runner()) {
    const auto follow = qOverload<>(&QWidget::update);
    connect(&workspace_, &Workspace::sceneChanged, this, follow);
    connect(&workspace_, &Workspace::statusChanged, this, follow);
    connect(&tracer_, &tracing::Tracer::changed, this, follow);
    connect(&playback(), &Playback::moved, this, &Presentation::hideAnswer);
    showCode(CodeText::Form::Program);
}

Slide Presentation::slide() const {
    const Runner& runner = workspace_.runner();
    const Puzzle& puzzle = *workspace_.puzzle();
    const bool begun = runner.playback().isOpen() && runner.playback().position() > 0;
    Slide::Lane lane{.title = puzzle.kind().heading,
                     .scene = {.board = puzzle.start(), .hidesHints = true},
                     .caption = questionOf(puzzle)};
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

const Painter& Presentation::painter() const {
    return board_.painter();
}

void Presentation::pressOwnKey(int key) {
    switch (key) {
    case Qt::Key_P:
    case Qt::Key_S:
        // Before the method has run, nothing is known of its steps.
        if (const Landmark to = key == Qt::Key_P ? Landmark::Phase : Landmark::Solution;
            playback().offers(to)) {
            playback().jump(to, true);
        } else if (!playback().isOpen()) {
            beginRun();
            goOn();
        }
        break;
    case Qt::Key_Home:
        hideAnswer();
        break;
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
    default:
        break;
    }
}

void Presentation::beginRun() {
    if (!playback().isOpen()) {
        workspace_.watch();
        playback().seek(0);
    }
}

void Presentation::goOn() {
    if (!playback().atEnd())
        playback().stepBy(1);
    else if (!answer_)
        toggleAnswer();
}

void Presentation::goBack() {
    if (answer_)
        hideAnswer();
    else
        playback().stepBy(-1);
}

void Presentation::toggleAnswer() {
    if (answer_ || solving_.isRunning()) {
        hideAnswer();
        return;
    }
    playback().setPlaying(false);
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
