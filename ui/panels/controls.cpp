#include "ui/panels/controls.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QShortcut>

namespace puzzlebench {
namespace {

void wire(QAbstractButton* button, BoardWidget& board, const Control& control, std::function<void()> use) {
    const QString key = control.shortcut.toString(QKeySequence::NativeText);
    button->setText(control.label);
    button->setToolTip(key.isEmpty() ? control.tip : QString("%1 (%2)").arg(control.tip, key));
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QAbstractButton::clicked, &board, [button, &board, use = std::move(use)] {
        if (!button->hasFocus())
            board.setFocus();
        board.act(use);
    });
    // A button's own shortcut acts a moment late, and the next key would overtake it.
    if (!key.isEmpty())
        new QShortcut(control.shortcut, button, button, [button, &board] {
            board.setFocus();
            button->click();
        });
}

QWidget* lineOf(QBoxLayout::Direction direction, std::initializer_list<QWidget*> parts, int spacing) {
    auto* line = new QWidget;
    auto* layout = new QBoxLayout(direction, line);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* part : parts)
        layout->addWidget(part);
    return line;
}

} // namespace

QToolButton* makeButton(BoardWidget& board, const Control& control, std::function<void()> use) {
    auto* button = new QToolButton;
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setFixedHeight(button->fontMetrics().height() + 13);
    button->setProperty("role", "tight");
    wire(button, board, control, std::move(use));
    return button;
}

QCheckBox* makeSwitch(BoardWidget& board, const Control& control, std::function<void(bool)> set) {
    auto* box = new QCheckBox;
    box->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed); // only its label takes a click
    wire(box, board, control, [box, set = std::move(set)] { set(box->isChecked()); });
    return box;
}

QWidget* rowOf(std::initializer_list<QWidget*> parts, int spacing) {
    return lineOf(QBoxLayout::LeftToRight, parts, spacing);
}

QWidget* columnOf(std::initializer_list<QWidget*> parts, int spacing) {
    return lineOf(QBoxLayout::TopToBottom, parts, spacing);
}

QWidget* twoAbreast(const std::vector<QCheckBox*>& switches) {
    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->setSpacing(5);
    for (int index = 0; index < std::ssize(switches); ++index)
        grid->addWidget(switches[index], index / 2, index % 2);
    return box;
}

} // namespace puzzlebench
