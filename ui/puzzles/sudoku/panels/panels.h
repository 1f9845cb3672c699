#pragma once

class QWidget;

namespace puzzlebench {
class BoardWidget;
}

namespace puzzlebench::sudoku {

/// The title and the rules in words, the switches, New puzzle and Print.
QWidget* makeRulesPanel(BoardWidget& board);
/// The rating and the timer, the modes, and the tools of the player or of the setter.
QWidget* makeToolsPanel(BoardWidget& board);

/// Parts of the latter.
QWidget* makePlayerTools(BoardWidget& board);
QWidget* makeSetterTools(BoardWidget& board);
QWidget* makeCluePalette(BoardWidget& board);

void askForNewPuzzle(BoardWidget& board);
void askForTitle(BoardWidget& board);
void askWhatToPrint(BoardWidget& board);

} // namespace puzzlebench::sudoku
