#pragma once

#include "ui/board/board_widget.h"

#include <QCheckBox>
#include <QToolButton>

namespace puzzlebench {

struct Control {
    QString label;
    QString tip;
    /// Works while the control shows.
    QKeySequence shortcut;
};

// A click on one of these leaves the keyboard with the board.
QToolButton* makeButton(BoardWidget& board, const Control& control, std::function<void()> use);
QCheckBox* makeSwitch(BoardWidget& board, const Control& control, std::function<void(bool)> set);

/// Parts side by side, or one above the other, without margins.
QWidget* rowOf(std::initializer_list<QWidget*> parts, int spacing = 4);
QWidget* columnOf(std::initializer_list<QWidget*> parts, int spacing = 8);
QWidget* twoAbreast(const std::vector<QCheckBox*>& switches);

} // namespace puzzlebench
