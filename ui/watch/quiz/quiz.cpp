#include "ui/watch/quiz/quiz.h"

#include "ui/board/board_widget.h"
#include "ui/workspace/run/runner.h"

namespace puzzlebench {

Quiz::Quiz(BoardWidget& board, Runner& runner) : QObject(&board), board_(board), runner_(runner) {
    const Playback* playback = &runner.playback();
    connect(playback, &Playback::stateChanged, this, &Quiz::follow);
    connect(playback, &Playback::moved, this, &Quiz::follow);
    connect(playback, &Playback::grew, this, &Quiz::follow);
    connect(playback, &Playback::reachedGuess, this, &Quiz::passPlacelessGuess);
    connect(&runner, &Runner::stateChanged, this, &Quiz::follow);
}

void Quiz::setOn(bool on) {
    on_ = on;
    restartScore();
    runner_.playback().setStopsBeforeGuesses(on);
    follow();
    if (holdsBoard())
        board_.setFocus();
    Q_EMIT switched();
}

bool Quiz::isOffered() const {
    const Method& method = board_.workspace().methodOnShow();
    return method.searches && !method.bruteForce;
}

bool Quiz::holdsBoard() const {
    return on_ && runner_.playback().isOpen() && board_.scene().mode == Scene::Mode::Running;
}

bool Quiz::showsVerdict() const {
    if (!holdsBoard() || !verdict_)
        return false;
    const Playback& playback = runner_.playback();
    return playback.position() == verdict_->number ||
           (playback.isPlaying() && playback.position() > verdict_->number);
}

QString Quiz::prompt() const {
    const Playback& playback = runner_.playback();
    if (!playback.isOpen())
        return Tr::tr("Press Watch to begin the quiz.");
    if (!runner_.method().searches)
        return Tr::tr("This method never guesses, so there is nothing to ask.");
    if (question_)
        return Tr::tr("Where will the method guess next?");
    if (playback.atEnd())
        return Tr::tr("The run is over.");
    return playback.isPlaying() ? Tr::tr("On to the next guess…") : Tr::tr("Play goes on to the next guess.");
}

void Quiz::restartScore() {
    run_ = runner_.playback().log();
    question_.reset();
    verdict_.reset();
    score_ = {};
    scored_.clear();
}

void Quiz::follow() {
    if (!on_ || answering_)
        return;
    Playback& playback = runner_.playback();
    if (playback.isOpen() && run_.lock() != playback.log()) {
        restartScore();
        board_.setFocus();
    }
    const std::int64_t next = playback.position() + 1;
    if (question_ && holdsBoard() && question_->number == playback.position())
        close(Verdict::Kind::Revealed);
    const bool passing = verdict_ && verdict_->kind == Verdict::Kind::Placeless && verdict_->number == next;
    playback.setStopsBeforeGuesses(!passing);
    if (!holdsBoard() || playback.isPlaying())
        question_.reset();
    else if (!question_ || question_->number != next)
        question_ = nextQuestion();
    Q_EMIT changed();
}

std::optional<Quiz::Question> Quiz::nextQuestion() const {
    const Playback& playback = runner_.playback();
    const std::int64_t next = playback.position() + 1;
    if (next > playback.log()->size())
        return std::nullopt;
    const Painter& painter = board_.painter();
    const Scene& scene = board_.scene();
    Question question{next, playback.log()->frameAt(next).step};
    const int focus = question.step.focus;
    if (question.step.kind() != StepKind::Guess || focus == noSlot ||
        painter.focusRect(scene, focus).isEmpty())
        return std::nullopt;
    for (int slot = 0; slot < std::ssize(scene.board); ++slot)
        if (const QRectF rect = painter.focusRect(scene, slot); !rect.isEmpty())
            question.choices.push_back({slot, rect});
    return question;
}

std::optional<CellPlace> Quiz::choiceAt(QPointF point) const {
    if (!question_)
        return std::nullopt;
    const auto holdsPoint = [point](const CellPlace& place) { return place.rect.contains(point); };
    if (const auto found = std::ranges::find_if(question_->choices, holdsPoint);
        found != question_->choices.end())
        return *found;
    // A cell may be drawn in several places, as a letter is.
    const std::vector<CellPlace> places = board_.painter().cellPlaces(board_.scene());
    const auto found = std::ranges::find_if(places, holdsPoint);
    return found == places.end() ? std::nullopt : std::optional(*found);
}

void Quiz::answer(const CellPlace& choice) {
    if (!question_)
        return;
    close(choice.cell == question_->step.focus ? Verdict::Kind::Right : Verdict::Kind::Wrong, choice.rect);
    Playback& playback = runner_.playback();
    answering_ = true; // or the same question would open again on the way
    playback.seek(playback.position() + 1);
    answering_ = false;
    if (playback.atEnd())
        follow();
    else
        playback.setPlaying(true);
}

void Quiz::close(Verdict::Kind kind, const QRectF& chosen) {
    const std::optional<Question> asked = std::exchange(question_, std::nullopt);
    if (!asked)
        return;
    const QRectF answer = std::ranges::find(asked->choices, asked->step.focus, &CellPlace::cell)->rect;
    verdict_ = Verdict{kind, asked->number, runner_.puzzle()->caption(asked->step),
                       kind == Verdict::Kind::Right ? chosen : answer, chosen};
    if (std::ranges::count(scored_, asked->number) > 0)
        return;
    scored_.push_back(asked->number);
    score_.right += kind == Verdict::Kind::Right ? 1 : 0;
    ++(kind == Verdict::Kind::Revealed ? score_.revealed : score_.answered);
}

void Quiz::passPlacelessGuess() {
    if (!on_ || question_)
        return;
    Playback& playback = runner_.playback();
    verdict_ = Verdict{Verdict::Kind::Placeless, playback.position() + 1};
    playback.setStopsBeforeGuesses(false);
    playback.setPlaying(true);
}

} // namespace puzzlebench
