#include "ui/watch/quiz/quiz_layer.h"

#include "ui/board/arrow_keys.h"
#include "ui/board/board_widget.h"
#include "ui/watch/quiz/quiz.h"

#include <QMouseEvent>

namespace puzzlebench {
namespace {

/// In pixels, so that it can be seen on any board.
void paintBadge(Canvas& canvas, const QRectF& rect, const QString& sign, const QColor& colour) {
    const QRectF badge = inset({rect.topRight(), QSizeF(0, 0)}, -11).translated(-2, 2);
    canvas.box(rect, {.outline = colour, .width = 3, .radius = 4});
    canvas.ellipse(badge, {.fill = colour, .outline = canvas.theme().paper, .width = 2});
    canvas.text(badge, sign, {.size = 14, .colour = canvas.theme().paper, .bold = true});
}

} // namespace

QuizLayer::QuizLayer(Quiz& quiz, BoardWidget& board) : QWidget(board.viewport()), quiz_(quiz), board_(board) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    board.installEventFilter(this);
    board.viewport()->installEventFilter(this);
    connect(&quiz, &Quiz::changed, this, &QuizLayer::follow);
    connect(&quiz, &Quiz::switched, this, &QuizLayer::follow);
    hide();
}

void QuizLayer::follow() {
    setGeometry(board_.viewport()->rect());
    setVisible(quiz_.holdsBoard());
    hovered_ = {};
    if (const int focus = board_.scene().step.focus; focus != noSlot)
        cursorSlot_ = focus;
    update();
}

bool QuizLayer::eventFilter(QObject* watched, QEvent* event) {
    if (isHidden())
        return false;
    const bool onViewport = watched == parent();
    switch (event->type()) {
    case QEvent::Resize:
        setGeometry(parentWidget()->rect());
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
        if (onViewport)
            takeMouse(*static_cast<QMouseEvent*>(event));
        return onViewport;
    case QEvent::KeyPress:
        return takeKey(*static_cast<QKeyEvent*>(event));
    default:
        return false;
    }
}

void QuizLayer::takeMouse(const QMouseEvent& event) {
    const std::optional<CellPlace> choice = quiz_.choiceAt(board_.toUnits(event.position()));
    board_.viewport()->setCursor(choice ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (const QRectF rect = choice ? choice->rect : QRectF(); std::exchange(hovered_, rect) != rect)
        update();
    // The second half of a double click would answer a question that has not been read.
    if (choice && event.type() == QEvent::MouseButtonPress && event.button() == Qt::LeftButton) {
        keyboardInUse_ = false;
        quiz_.answer(*choice);
    }
}

bool QuizLayer::takeKey(const QKeyEvent& event) {
    const int key = event.key();
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
        return false;
    const auto& question = quiz_.question();
    if (!question)
        return true;
    const std::vector<CellPlace>& choices = question->choices;
    if (const auto direction = directionOf(key)) {
        const int next = nextTowards(*direction, cursorPosition(), static_cast<int>(choices.size()),
                                     [&](int position) { return choices[position].rect; });
        cursorSlot_ = choices[next].cell;
        board_.scrollToShow(choices[next].rect);
        keyboardInUse_ = true;
        update();
    } else if ((key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) &&
               !event.isAutoRepeat()) {
        const CellPlace choice = choices[cursorPosition()]; // answering ends the question
        keyboardInUse_ = true;
        quiz_.answer(choice);
    }
    return true;
}

int QuizLayer::cursorPosition() const {
    const auto& question = quiz_.question();
    if (!question)
        return 0;
    const auto found = std::ranges::find(question->choices, cursorSlot_, &CellPlace::cell);
    return found == question->choices.end() ? 0 : static_cast<int>(found - question->choices.begin());
}

void QuizLayer::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(board_.palette());
    QPainter device(this);
    Canvas canvas(device, theme, {}, 1, rect());
    const auto& question = quiz_.question();
    if (question && !hovered_.isEmpty())
        canvas.box(board_.toPixels(hovered_), {.outline = theme.accent, .width = 2, .radius = 4});
    if (question && keyboardInUse_ && board_.hasFocus()) {
        const QRectF cursor = inset(board_.toPixels(question->choices[cursorPosition()].rect), -3);
        canvas.box(cursor, {.outline = theme.paper, .width = 4.5, .radius = 5});
        canvas.box(cursor, {.outline = theme.ink, .width = 2.5, .radius = 5, .dashed = true});
    }
    if (const auto& verdict = quiz_.verdict(); verdict && quiz_.showsVerdict()) {
        if (verdict->kind == Quiz::Verdict::Kind::Wrong)
            paintBadge(canvas, board_.toPixels(verdict->chosen), "✗", theme.bad);
        if (!verdict->answer.isEmpty())
            paintBadge(canvas, board_.toPixels(verdict->answer), "✓", theme.good);
    }
}

} // namespace puzzlebench
