#include "solvers/puzzles/sudoku/play/setting.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/panels.h"

namespace puzzlebench::sudoku {
namespace {

Advice spareGivens(const Sudoku& sudoku, RunControl& control) {
    if (findSolutions(sudoku.layout(), sudoku.allowed(), 1, control).empty())
        return {.title = Tr::tr("No solution"),
                .text = Tr::tr("Only a puzzle that can be solved has givens to spare."),
                .warns = true};
    const Cells cells = redundantGivens(sudoku, control);
    if (cells.empty())
        return {.title = Tr::tr("No redundant given"),
                .text = Tr::tr("Without any one of its givens, the puzzle would have more solutions.")};
    return {.title = Tr::tr("%Ln redundant givens", nullptr, std::ssize(cells)),
            .text = Tr::tr("Any one of the ringed givens can go, and no new solution appears."),
            .note = Tr::tr("Without it, another may be needed, so ask again after each."),
            .draw = [cells](Annotations& annotations) { annotations.ringed = cells; }};
}

Advice openDigits(const Sudoku& sudoku, RunControl& control) {
    const Candidates possible = possibleDigits(sudoku, control);
    Cells open;
    for (int cell = 0; cell < std::ssize(possible); ++cell)
        if (std::popcount(possible[cell]) > 1)
            open.push_back(cell);
    if (std::ranges::count(possible, 0) > 0)
        return {
            .title = Tr::tr("No solution"), .text = Tr::tr("No digit is possible anywhere."), .warns = true};
    return {.title = open.empty() ? Tr::tr("Every cell is settled")
                                  : Tr::tr("%Ln cells are open", nullptr, std::ssize(open)),
            .text = open.empty()
                        ? Tr::tr("The puzzle has one solution, which the small digits show.")
                        : Tr::tr("Each small digit stands there in some solution. Give one in a tinted "
                                 "cell to narrow them down."),
            .draw = [possible, open](Annotations& annotations) {
                annotations.marks = possible;
                annotations.spotlight = open;
            }};
}

QString summaryForSetter(const Sudoku& sudoku, const PuzzleStatus& status) {
    const QString givens =
        Tr::tr("%Ln givens", nullptr, sudoku.shape().cells() - std::ranges::count(sudoku.givens(), 0));
    if (!status.difficulty)
        return givens + '.';
    return Tr::tr("%1. Hardest step: %2.")
        .arg(givens, Tr::tr(logic::infoOf(status.difficulty->hardest).title));
}

} // namespace

QWidget* makeSetterTools(BoardWidget& board) {
    HintController& hints = editorOf(board).hints();
    QLabel* summary = plainLabel({}, "note");
    summary->setObjectName("setter-summary");
    QObject::connect(&board, &BoardWidget::refreshed, summary, [&board, summary] {
        summary->setText(summaryForSetter(editorOf(board).game().sudoku(), editorOf(board).status()));
    });
    return columnOf(
        {summary,
         rowOf(
             {makeButton(board, {Tr::tr("Redundant givens"), Tr::tr("Ring the givens that the others imply")},
                         [&hints] { hints.consult(Tr::tr("Trying each given…"), spareGivens); }),
              makeButton(
                  board,
                  {Tr::tr("Possible digits"), Tr::tr("Show the digits that each cell has in some solution")},
                  [&hints] { hints.consult(Tr::tr("Trying each digit…"), openDigits); })})});
}

} // namespace puzzlebench::sudoku
