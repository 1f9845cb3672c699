#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/panels.h"

#include <QCheckBox>
#include <QLabel>
#include <QLayout>
#include <QScrollArea>
#include <QScrollBar>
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

/// The setter's own words, or else a sentence for each kind of clue on the board.
QString rulesText(const Sudoku& sudoku) {
    constexpr qsizetype longest = 4000;
    if (const QString own = sudoku.ruleset().trimmed(); !own.isEmpty())
        return own.size() > longest ? own.first(longest) + "…" : own;
    QStringList sentences;
    for (const ConstraintKind* kind : sudoku.layout().kinds())
        if (!kind->isSwitch())
            sentences.append(Tr::tr(kind->sentence));
    return sentences.join('\n');
}

QWidget* makeWords(BoardWidget& board) {
    QLabel* credits = plainLabel({}, "strong");
    credits->setObjectName("credits");
    QLabel* rules = plainLabel();
    rules->setObjectName("ruleset");
    rules->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long text scrolls by itself, so that the controls below it stay in reach.
    constexpr int mostLines = 16;
    auto* scroller = new QScrollArea;
    scroller->setWidget(rules);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setAccessibleName(Tr::tr("Rules"));
    rules->setAlignment(Qt::AlignTop);
    rules->setAutoFillBackground(false);
    scroller->viewport()->setAutoFillBackground(false);
    QWidget* words = columnOf({credits, scroller}, 4);
    words->hide();
    QObject::connect(&board, &BoardWidget::refreshed, words, [&board, words, credits, rules, scroller] {
        const Sudoku& sudoku = editorOf(board).game().sudoku();
        showIfAny(*credits, sudoku.credits().left(200));
        showIfAny(*rules, rulesText(sudoku));
        const int width = words->parentWidget()->width() - scroller->verticalScrollBar()->sizeHint().width();
        scroller->setFixedHeight(
            std::clamp(rules->heightForWidth(width), 0, mostLines * rules->fontMetrics().height()));
        scroller->setHidden(rules->text().isEmpty());
        words->setHidden(credits->text().isEmpty() && rules->text().isEmpty());
    });
    return words;
}

} // namespace

QWidget* makeRulesPanel(BoardWidget& board) {
    std::vector<QCheckBox*> switches;
    for (const ConstraintKind* rule : switchKinds() | std::views::take(commonSwitches))
        switches.push_back(makeRuleSwitch(board, *rule, true));
    QWidget* extra = columnOf({plainLabel(Tr::tr("Extra rules"), "muted"), twoAbreast(switches)}, 4);
    for (const ConstraintKind* rule : switchKinds() | std::views::drop(commonSwitches))
        extra->layout()->addWidget(makeRuleSwitch(board, *rule, false));
    QToolButton* generate =
        makeButton(board, {Tr::tr("New puzzle…"), Tr::tr("Generate a puzzle"), QKeySequence::New},
                   [&board] { askForNewPuzzle(board); });
    QToolButton* print =
        makeButton(board, {Tr::tr("Print…"), Tr::tr("On paper or as a PDF, with the solutions")},
                   [&board] { askWhatToPrint(board); });
    QToolButton* title = makeButton(
        board, {Tr::tr("Title and rules…"), Tr::tr("Name the puzzle and its author, and word its rules")},
        [&board] { askForTitle(board); });
    return columnOf({makeWords(board), extra, columnOf({rowOf({generate, print}), title}, 4)}, 12);
}

} // namespace puzzlebench::sudoku
