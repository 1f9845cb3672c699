#pragma once

#include "solvers/puzzles/sudoku/logic/position.h"
#include "solvers/puzzles/sudoku/logic/proof.h"
#include "ui/puzzles/sudoku/drawing/painter.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace puzzlebench::sudoku {

/// A step on the grid that it starts from.
Scene sceneOfStep(const Sudoku& sudoku, const logic::Position& position, const logic::Deduction* step);

/// One step at full size: its picture, its words, and the tree of its proof.
class StepView : public QWidget {
public:
    StepView();

    /// The position must be one of the painter's puzzle. Without a step, it shows the position alone.
    void display(PainterPtr painter, const logic::Position& position, const logic::Deduction* step);
    const Scene& scene() const { return scene_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Sudoku& sudoku() const { return static_cast<const SudokuPainter&>(*painter_).puzzle(); }
    void listBranches();
    /// -1 for the whole step.
    void showBranch(int number);

    PainterPtr painter_;
    std::optional<logic::Position> position_;
    std::optional<logic::Deduction> step_;
    std::vector<logic::Branch> branches_;
    Scene scene_;
    QWidget* boardRoom_;
    QLabel* legend_;
    QLabel* title_;
    QPushButton* copy_;
    QPlainTextEdit* text_;
    QTreeWidget* proof_;
};

} // namespace puzzlebench::sudoku
