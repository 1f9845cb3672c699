#include "ui/puzzles/sudoku/view.h"

#include "ui/puzzles/sudoku/editing/editor.h"
#include "ui/puzzles/sudoku/panels/panels.h"

namespace puzzlebench::sudoku {

const View& view() {
    static const View sudoku = [] {
        View parts = viewWith<SudokuEditor>(kind());
        parts.makeLeftPanel = makeRulesPanel;
        parts.makeRightPanel = makeToolsPanel;
        parts.makeModes = makeModeButtons;
        parts.startNew = parts.newGame = askForNewPuzzle;
        parts.print = askWhatToPrint;
        return parts;
    }();
    return sudoku;
}

} // namespace puzzlebench::sudoku
