#pragma once

#include <QWidget>

namespace puzzlebench {

class BoardWidget;
class Quiz;

/// Lies over the board during a quiz. It takes the clicks and keys that would edit the puzzle as answers,
/// and draws the cursor and the marks for right and wrong.
class QuizLayer : public QWidget {
public:
    QuizLayer(Quiz& quiz, BoardWidget& board);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();
    void takeMouse(const QMouseEvent& event);
    bool takeKey(const QKeyEvent& event);
    /// Among the choices of the open question.
    int cursorPosition() const;

    Quiz& quiz_;
    BoardWidget& board_;
    /// The slot that keys act on. It follows the method, whose next guess is seldom far away.
    int cursorSlot_ = 0;
    bool keyboardInUse_ = true;
    QRectF hovered_;
};

} // namespace puzzlebench
