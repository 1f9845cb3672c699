#pragma once

#include "ui/puzzles/sudoku/panels/controls.h"

#include <QFrame>

class QLabel;

namespace puzzlebench::sudoku {

/// The advice that shows, or while `logic` is watched the whole sentence of its step.
class AdviceCard : public QFrame {
public:
    explicit AdviceCard(BoardWidget& board);

private:
    void follow();
    void comeIntoSight();
    std::optional<Advice> currentAdvice() const;

    BoardWidget& board_;
    QLabel* title_;
    QLabel* text_;
    QLabel* note_;
    QToolButton* close_;
    std::array<QToolButton*, 2> buttons_{};
    QWidget* buttonRow_ = nullptr;
    std::vector<Tool> actions_;
};

} // namespace puzzlebench::sudoku
