#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/panels.h"

#include <QCheckBox>
#include <QLabel>
#include <QLayout>
#include <QToolButton>

#include <ranges>

namespace puzzlebench::sudoku {
namespace {

/// The others are in the palette, and show here only while they are on.
constexpr std::ptrdiff_t commonSwitches = 4;

QCheckBox* makeRuleSwitch(BoardWidget& board, const ConstraintKind& rule, bool common) {
    QCheckBox* box = makeSwitch(board, {labelOf(rule), Tr::tr(rule.sentence)},
                                [&board, &rule](bool on) { editorOf(board).game().setSwitch(rule, on); });
    box->setHidden(!common);
    QObject::connect(&board, &BoardWidget::refreshed, box, [&board, &rule, box, common] {
        const Layout& layout = editorOf(board).game().sudoku().layout();
        box->setChecked(layout.has(rule));
        box->setEnabled(rule.fits(layout.shape()));
        box->setVisible(common || layout.has(rule));
    });
    return box;
}

/// A sentence for each kind of clue on the board, unless the setter's own words stand above it.
QLabel* makeSentences(BoardWidget& board) {
    QLabel* label = plainLabel();
    label->setObjectName("sentences");
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QObject::connect(&board, &BoardWidget::refreshed, label, [&board, label] {
        QStringList sentences;
        for (const ConstraintKind* kind : editorOf(board).game().sudoku().layout().kinds())
            if (!kind->isSwitch() && board.editor().ownRules().isEmpty())
                sentences.append(Tr::tr(kind->sentence));
        showIfAny(*label, sentences.join('\n'));
    });
    return label;
}

} // namespace

QWidget* makeRulesPanel(BoardWidget& board) {
    std::vector<QCheckBox*> switches;
    for (const ConstraintKind* rule : switchKinds() | std::views::take(commonSwitches))
        switches.push_back(makeRuleSwitch(board, *rule, true));
    QWidget* extra = columnOf({plainLabel(Tr::tr("Extra rules"), "muted"), twoAbreast(switches)}, 4);
    for (const ConstraintKind* rule : switchKinds() | std::views::drop(commonSwitches))
        extra->layout()->addWidget(makeRuleSwitch(board, *rule, false));
    QToolButton* generate = makeButton(board, {Tr::tr("New puzzle…"), Tr::tr("Generate a puzzle (Ctrl+N)")},
                                       [&board] { askForNewPuzzle(board); });
    QToolButton* print =
        makeButton(board, {Tr::tr("Print…"), Tr::tr("On paper or as a PDF, with the solutions")},
                   [&board] { askWhatToPrint(board); });
    QToolButton* title = makeButton(
        board, {Tr::tr("Title and rules…"), Tr::tr("Name the puzzle and its author, and word its rules")},
        [&board] { askForTitle(board); });
    return columnOf({extra, columnOf({rowOf({generate, print}), title}, 4), makeSentences(board)}, 12);
}

} // namespace puzzlebench::sudoku
