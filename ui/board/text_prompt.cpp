#include "ui/board/text_prompt.h"

#include <QKeyEvent>

namespace puzzlebench {

TextPrompt::TextPrompt(QWidget* board) : QLineEdit(board) {
    setObjectName("prompt");
    setAlignment(Qt::AlignCenter);
    hide();
}

void TextPrompt::open(const QRect& over, const QString& text, std::function<void(const QString&)> accept) {
    accept_ = std::move(accept);
    const QRect room = parentWidget()->rect();
    const int wanted = std::max({over.width(), fontMetrics().horizontalAdvance(text) + 48, 72});
    QRect place(0, 0, std::min(wanted, room.width()), sizeHint().height());
    place.moveCenter(over.center());
    place.moveLeft(std::clamp(place.left(), 0, room.width() - place.width()));
    setGeometry(place);
    setText(text);
    show();
    setFocus();
    selectAll();
}

void TextPrompt::dismiss() {
    if (hasFocus())
        parentWidget()->setFocus();
    hide();
}

bool TextPrompt::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        const bool movesOn = reason == Qt::MouseFocusReason || reason == Qt::TabFocusReason ||
                             reason == Qt::BacktabFocusReason;
        if (reason != Qt::PopupFocusReason)
            hide();
        if (movesOn && isModified() && accept_)
            std::exchange(accept_, {})(text());
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return QLineEdit::event(event);

    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool accepted = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (event->type() == QEvent::ShortcutOverride && key != Qt::Key_Escape)
        return QLineEdit::event(event);
    if (event->type() == QEvent::KeyPress && (accepted || key == Qt::Key_Escape)) {
        dismiss();
        if (accepted)
            std::exchange(accept_, {})(text());
    } else if (event->type() == QEvent::KeyPress) {
        QLineEdit::event(event);
    }
    event->accept(); // neither the board nor the window's Stop may see these keys
    return true;
}

} // namespace puzzlebench
