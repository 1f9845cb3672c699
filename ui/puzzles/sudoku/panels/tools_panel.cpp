#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/panels.h"

#include <QLineEdit>

namespace puzzlebench::sudoku {

QWidget* makeToolsPanel(BoardWidget& board) {
    QWidget* palette = makeCluePalette(board);
    QLabel* fault = plainLabel({}, "bad");
    fault->setObjectName("fault");
    QWidget* playerTools = makePlayerTools(board);
    QWidget* setterTools = makeSetterTools(board);
    QWidget* panel = columnOf({palette, fault, playerTools, setterTools}, 10);
    QObject::connect(&board, &BoardWidget::refreshed, panel, [=, &board] {
        SudokuEditor& editor = editorOf(board);
        const bool atRest = board.scene().mode == Scene::Mode::Rest;
        showIfAny(*fault, editor.solutions().conflictText());
        playerTools->setVisible(atRest && editor.isSolving());
        setterTools->setVisible(atRest && !editor.isSolving());
        palette->setVisible(atRest && editor.mode() == SudokuEditor::Mode::OtherClues);
        panel->setVisible(atRest || !fault->isHidden());
    });
    editorOf(board).seekClue = [palette] {
        palette->setFocus();
        palette->findChild<QLineEdit*>()->selectAll();
    };
    return panel;
}

} // namespace puzzlebench::sudoku
