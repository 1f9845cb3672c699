#include "solvers/puzzles/sudoku/play/setting.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/panels.h"

namespace puzzlebench::sudoku {
namespace {

Advice spareGivens(const Sudoku& sudoku, RunControl& control) {
    if (findSolutions(sudoku.layout(), sudoku.allowed(), 1, control).empty())
        return {.title = tr("No solution"),
                .text = tr("Only a puzzle that can be solved has givens to spare."),
                .warns = true};
    const Cells cells = redundantGivens(sudoku, control);
    if (cells.empty())
        return {.title = tr("No redundant given"),
                .text = tr("Without any one of its givens, the puzzle would have more solutions.")};
    return {.title = counted(std::ssize(cells), "redundant given", "redundant givens"),
            .text = tr("Any one of the ringed givens can go, and no new solution appears."),
            .note = tr("Without it, another may be needed, so ask again after each."),
            .draw = [cells](Annotations& annotations) { annotations.ringed = cells; }};
}

Advice openDigits(const Sudoku& sudoku, RunControl& control) {
    const Candidates possible = possibleDigits(sudoku, control);
    Cells open;
    for (int cell = 0; cell < std::ssize(possible); ++cell)
        if (std::popcount(possible[cell]) > 1)
            open.push_back(cell);
    if (std::ranges::count(possible, 0) > 0)
        return {.title = tr("No solution"), .text = tr("No digit is possible anywhere."), .warns = true};
    return {.title = open.empty() ? tr("Every cell is settled")
                                  : counted(std::ssize(open), "cell is open", "cells are open"),
            .text = open.empty() ? tr("The puzzle has one solution, which the small digits show.")
                                 : tr("Each small digit stands there in some solution. Give one in a tinted "
                                      "cell to narrow them down."),
            .draw = [possible, open](Annotations& annotations) {
                annotations.marks = possible;
                annotations.spotlight = open;
            }};
}

QString summaryForSetter(const Sudoku& sudoku, const PuzzleStatus& status) {
    const QString givens =
        counted(sudoku.shape().cells() - std::ranges::count(sudoku.givens(), 0), "given", "givens");
    if (!status.difficulty)
        return givens + '.';
    return tr("%1. Hardest step: %2.").arg(givens, tr(logic::infoOf(status.difficulty->hardest).title));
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
         rowOf({makeButton(board, {tr("Redundant givens"), tr("Ring the givens that the others imply")},
                           [&hints] { hints.consult(tr("Trying each given…"), spareGivens); }),
                makeButton(board,
                           {tr("Possible digits"), tr("Show the digits that each cell has in some solution")},
                           [&hints] { hints.consult(tr("Trying each digit…"), openDigits); })})});
}

} // namespace puzzlebench::sudoku
