#include "solvers/puzzles/sudoku/constraints/rule_fields.h"
#include "solvers/puzzles/sudoku/play/clue_review.h"
#include "solvers/puzzles/sudoku/search/solutions.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/panels.h"

#include <QCheckBox>
#include <QLabel>
#include <QToolButton>

namespace puzzlebench::sudoku {
namespace {

Advice withoutSolution(const QString& text) {
    return {.title = Tr::tr("No solution"), .text = text, .warns = true};
}

Advice spareClues(const Sudoku& sudoku, RunControl& control) {
    if (findSolutions(sudoku.layout(), sudoku.allowed(), 1, control).empty())
        return withoutSolution(Tr::tr("Only a puzzle that can be solved has clues to spare."));
    const ClueSet spare = redundantClues(sudoku, control);
    const QString doubt = spare.undecided == 0 ? "" : Tr::tr("Too hard to decide: %1.").arg(spare.undecided);
    if (spare.empty())
        return {
            .title = spare.undecided == 0 ? Tr::tr("No redundant clue") : Tr::tr("No redundant clue found"),
            .text = Tr::tr("Without any one of its givens and clues, the puzzle would have other solutions."),
            .note = doubt};
    return {
        .title = Tr::tr("%Ln redundant clues", nullptr, std::ssize(spare.cells) + std::ssize(spare.clues)),
        .text = Tr::tr("Any one of those in green can go, and the solutions stay the same: %1.")
                    .arg(spare.names(sudoku.shape())),
        .note =
            (Tr::tr("Without it, another may be needed, so ask again after each.") + ' ' + doubt).trimmed(),
        .draw = onGrid([spare](Annotations& annotations) { annotations.ringed = spare; })};
}

void addGivens(SudokuEditor& editor, const std::optional<std::vector<int>>& givens) {
    Game& game = editor.game();
    if (!givens) {
        editor.hints().give(withoutSolution(Tr::tr("More givens cannot mend that.")));
        return;
    }
    ClueSet added;
    Attempt attempt = game.attempt();
    for (int cell = 0; cell < std::ssize(*givens); ++cell)
        if ((*givens)[cell] != game.sudoku().givens()[cell]) {
            added.cells.push_back(cell);
            attempt.enter(cell, 0);
        }
    if (added.empty())
        editor.hints().give(
            {.title = Tr::tr("One solution"), .text = Tr::tr("The puzzle needs no more givens.")});
    else if (game.commit(attempt.play(), Tr::tr("add %Ln givens", nullptr, std::ssize(added.cells)),
                         {{"grid", game.sudoku().toRows(*givens)}}))
        editor.hints().give(
            {.title = Tr::tr("One solution"),
             .text = Tr::tr("The ringed givens are new: %1. Undo takes them back.")
                         .arg(added.names(game.sudoku().shape())),
             .draw = onGrid([added](Annotations& annotations) { annotations.ringed = added; })});
}

void makeUnique(BoardWidget& board) {
    editorOf(board).hints().dismiss();
    board.runTask(
        Tr::tr("Seeking givens…"),
        [sudoku = editorOf(board).game().painter().sharedPuzzle()](RunControl& control) {
            return givensForUniqueness(*sudoku, control);
        },
        [&board](const std::optional<std::vector<int>>& givens) { addGivens(editorOf(board), givens); });
}

QString summaryForSetter(const Sudoku& sudoku, const PuzzleStatus& status) {
    const QString givens =
        Tr::tr("%Ln givens", nullptr, sudoku.shape().cells() - std::ranges::count(sudoku.givens(), 0));
    if (!status.difficulty)
        return givens + '.';
    return Tr::tr("%1. Hardest step: %2.")
        .arg(givens, Tr::tr(logic::infoOf(status.difficulty->hardest).title));
}

/// As far as the givens allow. Empty for a clue that has none to show.
QString combinationsOf(const Sudoku& sudoku, const Clue& clue) {
    constexpr int mostShown = 24;
    const Layout& layout = sudoku.layout();
    const auto found =
        std::ranges::find(layout.constraints(), normalised(sudoku.shape(), clue), &Constraint::clue);
    if (!clue.kind->combinations || found == layout.constraints().end() ||
        (*found)->conditions().valueConditions() != 1)
        return {};
    Candidates candidates = sudoku.allowed();
    for (const int cell : clue.cells)
        for (const int peer : layout.peers(cell))
            candidates[cell] &= sudoku.givens()[peer] == 0 ? ~Digits{0} : ~only(sudoku.givens()[peer]);
    const bool hasDigits = std::ranges::all_of(clue.cells, [&](int cell) { return candidates[cell] != 0; });
    QStringList ways =
        hasDigits ? clue.kind->combinations(layout, **found, candidates, mostShown + 1) : QStringList();
    if (ways.size() > mostShown)
        ways = ways.first(mostShown) << "…";
    return ways.isEmpty() ? Tr::tr("No combination fits the givens.")
                          : Tr::tr("Combinations: %1").arg(ways.replaceInStrings(" ", u"\u202F").join(",  "));
}

QLabel* makeCombinationsLabel(BoardWidget& board) {
    QLabel* label = plainLabel();
    label->setObjectName("combinations");
    label->hide();
    using Shown = std::pair<std::weak_ptr<const Sudoku>, std::optional<Clue>>;
    QObject::connect(&board, &BoardWidget::refreshed, label, [&board, label, shown = Shown()]() mutable {
        const auto& sudoku = editorOf(board).game().painter().sharedPuzzle();
        const Clue* selected = editorOf(board).selectedClue();
        const std::optional<Clue> clue = selected ? std::optional(*selected) : std::nullopt;
        if (shown.first.lock() == sudoku && shown.second == clue)
            return;
        shown = {sudoku, clue};
        showIfAny(*label, clue ? combinationsOf(*sudoku, *clue) : "");
    });
    return label;
}

} // namespace

QWidget* makeSetterTools(BoardWidget& board) {
    SudokuEditor& editor = editorOf(board);
    QLabel* count = plainLabel({}, "strong");
    count->setObjectName("solution-count");
    QLabel* summary = plainLabel({}, "note");
    summary->setObjectName("setter-summary");
    QCheckBox* candidates =
        makeSwitch(board,
                   {Tr::tr("True candidates"),
                    Tr::tr("Show the digits that each cell has in some solution, as you work")},
                   [&editor](bool on) { editor.solutions().setShowsCandidates(on); });
    QObject::connect(&board, &BoardWidget::refreshed, summary, [&editor, count, summary, candidates] {
        count->setText(editor.solutions().headline());
        summary->setText(
            (editor.solutions().detail() + ' ' + summaryForSetter(editor.game().sudoku(), editor.status()))
                .trimmed());
        candidates->setChecked(editor.solutions().showsCandidates());
    });
    QToolButton* redundant = makeButton(
        board, {Tr::tr("Redundant clues"), Tr::tr("Mark the givens and clues that the others imply")},
        [&editor] { editor.hints().consult(Tr::tr("Trying each clue…"), spareClues); });
    QToolButton* unique =
        makeButton(board, {Tr::tr("Make unique"), Tr::tr("Add a few givens, so that one solution is left")},
                   [&board] { makeUnique(board); });
    // The controls come first, so that they stay put as the texts change.
    return columnOf({rowOf({redundant, unique}), candidates, columnOf({count, summary}, 2),
                     makeCombinationsLabel(board)});
}

} // namespace puzzlebench::sudoku
