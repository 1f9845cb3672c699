#pragma once

#include "ui/drawing/painter.h"

#include <QObject>

namespace puzzlebench {

class BoardWidget;
class Runner;
class StepLog;

/// Stops playback before each guess, asks where on the board the method will go, and keeps the score.
class Quiz : public QObject {
    Q_OBJECT

public:
    struct Question {
        std::int64_t number = 0; ///< of the step
        Step step;
        /// Every slot that has a place on the board, and so could be the answer.
        std::vector<CellPlace> choices;
    };

    struct Verdict {
        enum class Kind { Right, Wrong, Revealed, Placeless };

        Kind kind = Kind::Right;
        std::int64_t number = 0;
        QString caption;
        QRectF answer;
        QRectF chosen;
    };

    /// A guess counts once, however often it is replayed.
    struct Score {
        int right = 0;
        int answered = 0;
        int revealed = 0;
    };

    /// The board owns it.
    Quiz(BoardWidget& board, Runner& runner);

    /// Whether the method on show makes guesses that a student could foresee.
    bool isOffered() const;
    bool isOn() const { return on_; }
    void setOn(bool on);
    /// Whether the board shows a watched run, so that clicks and keys are answers and not edits.
    bool holdsBoard() const;

    const std::optional<Question>& question() const { return question_; }
    const std::optional<Verdict>& verdict() const { return verdict_; }
    /// Whether the board shows the step that the verdict is about, or is playing on from it.
    bool showsVerdict() const;
    const Score& score() const { return score_; }
    /// What the student is to do just now.
    QString prompt() const;

    /// What a click at this point would answer.
    std::optional<CellPlace> choiceAt(QPointF point) const;
    /// Judges it, and plays on.
    void answer(const CellPlace& choice);

Q_SIGNALS:
    void changed();
    void switched();

private:
    void follow();
    void restartScore();
    std::optional<Question> nextQuestion() const;
    void close(Verdict::Kind kind, const QRectF& chosen = {});
    void passPlacelessGuess();

    BoardWidget& board_;
    Runner& runner_;
    bool on_ = false;
    bool answering_ = false;
    std::weak_ptr<const StepLog> run_;
    std::optional<Question> question_;
    std::optional<Verdict> verdict_;
    Score score_;
    std::vector<std::int64_t> scored_;
};

} // namespace puzzlebench
