#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/panels.h"

namespace puzzlebench::sudoku {
namespace {

void switchRule(BoardWidget& board, const ConstraintKind& switched, bool on) {
    const Layout& layout = editorOf(board).game().sudoku().layout();
    const auto isOn = [&](const ConstraintKind& rule) { return &rule == &switched ? on : layout.has(rule); };
    board.edit({{"rules", writeSwitches(isOn)}}, Tr::tr("switch %1").arg(Tr::tr(switched.title)));
}

QCheckBox* makeRuleSwitch(BoardWidget& board, const ConstraintKind& rule) {
    QCheckBox* box = makeSwitch(board, {labelOf(rule), Tr::tr(rule.sentence)},
                                [&board, &rule](bool on) { switchRule(board, rule, on); });
    QObject::connect(&board, &BoardWidget::refreshed, box, [&board, &rule, box] {
        const Layout& layout = editorOf(board).game().sudoku().layout();
        box->setChecked(layout.has(rule));
        box->setEnabled(rule.asSwitch()->fits(layout.shape()));
    });
    return box;
}

} // namespace

QWidget* makeRulesPanel(BoardWidget& board) {
    std::vector<QCheckBox*> switches;
    for (const ConstraintKind* rule : switchKinds())
        switches.push_back(makeRuleSwitch(board, *rule));
    QToolButton* generate =
        makeButton(board, {Tr::tr("New puzzle…"), Tr::tr("Generate a puzzle"), QKeySequence::New},
                   [&board] { askForNewPuzzle(board); });
    QToolButton* print =
        makeButton(board, {Tr::tr("Print…"), Tr::tr("On paper or as a PDF, with the solutions")},
                   [&board] { askWhatToPrint(board); });
    return columnOf({columnOf({plainLabel(Tr::tr("Extra rules"), "muted"), twoAbreast(switches)}, 4),
                     rowOf({generate, print})},
                    12);
}

} // namespace puzzlebench::sudoku
