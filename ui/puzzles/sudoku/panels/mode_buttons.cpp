#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/panels.h"

#include <QBoxLayout>
#include <QShortcut>

namespace puzzlebench::sudoku {
namespace {

using Mode = SudokuEditor::Mode;

QToolButton* modeButton(BoardWidget& board, Mode mode, const QString& label, const QString& tip,
                        Qt::Key key) {
    QToolButton* button =
        makeButton(board, {label, tip, Qt::CTRL | key}, [&board, mode] { editorOf(board).setMode(mode); });
    button->setCheckable(true);
    QObject::connect(&board, &BoardWidget::refreshed, button, [&board, button, mode] {
        button->setChecked(board.scene().mode == Scene::Mode::Rest && editorOf(board).mode() == mode);
    });
    return button;
}

/// A key event has the sign above the figure, such as "!". Only a shortcut knows the key on every keyboard.
void addCornerKeys(BoardWidget& board) {
    for (int figure = 0; figure <= 9; ++figure) {
        auto* key = new QShortcut(
            Qt::SHIFT | static_cast<Qt::Key>(Qt::Key_0 + figure), &board, &board,
            [&board, figure] {
                board.act([&] {
                    Game& game = editorOf(board).game();
                    board.clock().start();
                    game.toggleCorners(game.targets(),
                                       game.sudoku().digitOf(QChar('0' + figure)).value_or(1));
                });
            },
            Qt::WidgetShortcut);
        key->setWhatsThis(figure == 1 ? Tr::tr("A corner mark, and likewise for each digit") : "");
        QObject::connect(&board, &BoardWidget::refreshed, key, [&board, key, figure] {
            key->setEnabled(board.game() && editorOf(board).game().sudoku().digitOf(QChar('0' + figure)) > 0);
        });
    }
}

} // namespace

QWidget* makeModeButtons(BoardWidget& board) {
    addCornerKeys(board);
    QWidget* solving = rowOf({}, 2);
    for (QToolButton* button :
         {modeButton(board, Mode::Entries, Tr::tr("Entries"), Tr::tr("Enter your own digits"), Qt::Key_E),
          modeButton(board, Mode::Corners, Tr::tr("Corners"),
                     Tr::tr("Note in the corners where a digit may go"), Qt::Key_R),
          modeButton(board, Mode::Marks, Tr::tr("Marks"), Tr::tr("Write or strike out pencil marks"),
                     Qt::Key_M),
          modeButton(board, Mode::Colours, Tr::tr("Colours"), Tr::tr("Colour cells or marks"), Qt::Key_K),
          modeButton(board, Mode::Lines, Tr::tr("Pen"), Tr::tr("Draw lines between cells or marks"),
                     Qt::Key_D)})
        static_cast<QBoxLayout*>(solving->layout())
            ->addWidget(button, button->fontMetrics().horizontalAdvance(button->text()) + 8);
    QLabel* label = plainLabel(Tr::tr("Edit"), "muted");
    label->setFixedWidth(label->fontMetrics().horizontalAdvance(label->text()) + 6);
    QWidget* setting = rowOf(
        {label,
         columnOf({rowOf({modeButton(board, Mode::Givens, Tr::tr("Givens"),
                                     Tr::tr("Type or change the puzzle"), Qt::Key_G),
                          modeButton(board, Mode::Regions, Tr::tr("Regions"),
                                     Tr::tr("Draw the regions of a jigsaw"), Qt::Key_J),
                          modeButton(board, Mode::Cages, Tr::tr("Cages"),
                                     Tr::tr("Draw the cages of a killer"), Qt::Key_U)}),
                   modeButton(board, Mode::OtherClues, Tr::tr("Lines, dots and other clues"),
                              Tr::tr("Draw thermometers, arrows, dots and every other clue"), Qt::Key_L)},
                  4)});
    QWidget* modes = columnOf({solving, setting}, 4);
    modes->setObjectName("modes");
    QObject::connect(&board, &BoardWidget::refreshed, modes, [&board, modes, setting] {
        modes->setHidden(board.scene().mode == Scene::Mode::Running);
        setting->setHidden(board.isPlaying());
    });
    return modes;
}

} // namespace puzzlebench::sudoku
