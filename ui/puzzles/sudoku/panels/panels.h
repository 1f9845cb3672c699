#pragma once

class QWidget;

namespace puzzlebench {
class BoardWidget;
}

namespace puzzlebench::sudoku {

/// The switches, New puzzle, Print, and the rules of the clues in words.
QWidget* makeRulesPanel(BoardWidget& board);
QWidget* makeModeButtons(BoardWidget& board);
/// The tools of the player or of the setter.
QWidget* makeToolsPanel(BoardWidget& board);

/// Parts of the latter.
QWidget* makePlayerTools(BoardWidget& board);
QWidget* makeSetterTools(BoardWidget& board);
QWidget* makeCluePalette(BoardWidget& board);

void askForNewPuzzle(BoardWidget& board);
void askForTitle(BoardWidget& board);
void askWhatToPrint(BoardWidget& board);

} // namespace puzzlebench::sudoku
