#pragma once

#include "ui/panels/controls.h"

#include <QFrame>

class QLabel;

namespace puzzlebench {

/// The board's advice.
class AdviceCard : public QFrame {
public:
    explicit AdviceCard(BoardWidget& board);

private:
    void follow();
    void comeIntoSight();

    BoardWidget& board_;
    QLabel* title_;
    QLabel* text_;
    QLabel* note_;
    QToolButton* close_;
    std::array<QToolButton*, 2> buttons_{};
    QWidget* buttonRow_ = nullptr;
    std::vector<Tool> actions_;
};

} // namespace puzzlebench
