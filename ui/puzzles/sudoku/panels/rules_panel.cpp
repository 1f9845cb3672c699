#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/drawing/constraint_picture.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/panels.h"

namespace puzzlebench::sudoku {
namespace {

void switchRule(BoardWidget& board, const Rule& switched, bool on) {
    const Variant& variant = editorOf(board).game().sudoku().layout().variant();
    QJsonArray rules;
    for (const Rule& rule : allRules)
        if (&rule == &switched ? on : variant.*rule.applies)
            rules.append(rule.name);
    board.edit({{"rules", rules}}, tr("switch %1").arg(tr(switched.name)));
}

QCheckBox* makeRuleSwitch(BoardWidget& board, const Rule& rule) {
    Variant alone;
    alone.*rule.applies = true;
    QCheckBox* box = makeSwitch(board, {labelOf(rule), switchNotes(alone).front()},
                                [&board, &rule](bool on) { switchRule(board, rule, on); });
    QObject::connect(&board, &BoardWidget::refreshed, box, [&board, &rule, box] {
        const Layout& layout = editorOf(board).game().sudoku().layout();
        box->setChecked(layout.variant().*rule.applies);
        box->setEnabled(rule.applies != &Variant::windoku ||
                        layout.shape().boxRows == layout.shape().boxColumns);
    });
    return box;
}

} // namespace

QWidget* makeRulesPanel(BoardWidget& board) {
    std::vector<QCheckBox*> switches(allRules.size());
    std::ranges::transform(allRules, switches.begin(),
                           [&board](const Rule& rule) { return makeRuleSwitch(board, rule); });
    QToolButton* generate = makeButton(board, {tr("New puzzle…"), tr("Generate a puzzle"), QKeySequence::New},
                                       [&board] { askForNewPuzzle(board); });
    QToolButton* print = makeButton(board, {tr("Print…"), tr("On paper or as a PDF, with the solutions")},
                                    [&board] { askWhatToPrint(board); });
    return columnOf({columnOf({plainLabel(tr("Extra rules"), "muted"), twoAbreast(switches)}, 4),
                     rowOf({generate, print})},
                    12);
}

} // namespace puzzlebench::sudoku
