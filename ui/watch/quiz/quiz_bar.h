#pragma once

#include <QFrame>

class QLabel;

namespace puzzlebench {

class BoardWidget;
class Quiz;

/// Above the board while the quiz is on: the question, the score, and why the last answer was right or wrong.
/// It also lays a QuizLayer over the board.
class QuizBar : public QFrame {
public:
    QuizBar(Quiz& quiz, BoardWidget& board);

private:
    void follow();

    Quiz& quiz_;
    QLabel* prompt_;
    QLabel* score_;
    QLabel* verdict_;
};

} // namespace puzzlebench
