#include "ui/puzzles/sudoku/coach/step_view.h"

#include "solvers/puzzles/sudoku/logic/wording.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/drawing/step_picture.h"
#include "ui/puzzles/sudoku/editing/hint_controller.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace puzzlebench::sudoku {
namespace {

QString assumptionOf(const Sudoku& sudoku, const logic::Branch& branch) {
    const logic::Inference& assumed = branch.picture.cases.front();
    return (assumed.holds ? Tr::tr("If %1 = %2") : Tr::tr("If %1 ≠ %2"))
        .arg(sudoku.name(u"cell", assumed.cells.front()), sudoku.symbol(assumed.digit));
}

} // namespace

Scene sceneOfStep(const Sudoku& sudoku, const logic::Position& position, const logic::Deduction* step) {
    Board board(position.digits().size());
    for (int cell = 0; cell < std::ssize(board); ++cell)
        if (const int digit = position.digits()[cell]; digit != 0)
            board[cell] = slotValue(digit, sudoku.givens()[cell] != 0 ? Origin::Given : Origin::Entry);
    return {.board = board,
            .notes = Annotations{.marks = position.candidates(),
                                 .step = step ? std::optional(*step) : std::nullopt}};
}

StepView::StepView()
    : boardRoom_(new QWidget),
      legend_(plainLabel({}, "note")),
      title_(plainLabel({}, "strong")),
      copy_(new QPushButton(Tr::tr("Copy as Eureka"))),
      text_(new QPlainTextEdit),
      proof_(new QTreeWidget) {
    legend_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    legend_->setFixedHeight(fontMetrics().lineSpacing() * 2);
    title_->setObjectName("step-title");
    copy_->setToolTip(Tr::tr("Copies the chain in the notation that Sudoku forums use"));
    copy_->setAutoDefault(false);
    text_->setObjectName("step-text");
    text_->setAccessibleName(Tr::tr("Why the step holds"));
    text_->setReadOnly(true);
    text_->setTabChangesFocus(true);
    proof_->setObjectName("proof");
    proof_->setHeaderLabel(Tr::tr("The proof, branch by branch"));
    proof_->setAccessibleName(proof_->headerItem()->text(0));
    connect(copy_, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(logic::toEureka(sudoku(), *step_)); });
    connect(proof_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            showBranch(item->data(0, Qt::UserRole).toInt());
    });

    auto* picture = new QVBoxLayout;
    picture->addWidget(boardRoom_, 1);
    picture->addWidget(legend_);
    auto* words = new QWidget;
    words->setFixedWidth(fontMetrics().averageCharWidth() * 34);
    auto* column = new QVBoxLayout(words);
    column->setContentsMargins({});
    column->addWidget(title_);
    column->addWidget(text_, 1);
    column->addWidget(proof_, 1);
    column->addWidget(copy_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addLayout(picture, 1);
    row->addWidget(words);
}

void StepView::display(PainterPtr painter, const logic::Position& position, const logic::Deduction* step) {
    painter_ = std::move(painter);
    position_ = position;
    step_ = step ? std::optional(*step) : std::nullopt;
    copy_->setVisible(step && !logic::toEureka(sudoku(), *step).isEmpty());
    listBranches();
    showBranch(-1);
}

void StepView::listBranches() {
    const QSignalBlocker quiet(proof_);
    proof_->clear();
    branches_ = step_ ? logic::branchesOf(sudoku().layout(), *step_) : std::vector<logic::Branch>();
    proof_->setVisible(branches_.size() > 1);
    std::vector parents{new QTreeWidgetItem(proof_, {Tr::tr("The whole step")})};
    parents.front()->setData(0, Qt::UserRole, -1);
    for (int number = 0; const logic::Branch& branch : branches_) {
        parents.resize(branch.depth + 1);
        parents.push_back(new QTreeWidgetItem(parents.back(), {assumptionOf(sudoku(), branch)}));
        parents.back()->setData(0, Qt::UserRole, number++);
    }
    proof_->expandToDepth(1);
    proof_->setCurrentItem(parents.front());
}

void StepView::showBranch(int number) {
    const logic::Deduction* shown = step_ ? &*step_ : nullptr;
    const Advice advice =
        shown ? explanationOf(sudoku(), *shown) : Advice{.text = Tr::tr("Point at a step to see it here.")};
    QString text = advice.text;
    logic::Position position = *position_;
    if (number >= 0) {
        shown = &branches_[number].picture;
        text = logic::wordBranch(sudoku(), *shown).replace("), ", "),\n");
        if (branches_[number].depth > 0)
            text.prepend(Tr::tr("The grid shows all that the outer assumption has led to so far.") + "\n\n");
        for (const auto [cell, digit] : branches_[number].placed)
            position.place(cell, digit);
        for (const auto [cell, digit] : branches_[number].ruledOut)
            position.keep(cell, ~only(digit));
    }
    scene_ = sceneOfStep(sudoku(), position, shown);
    title_->setText(advice.title);
    text_->setPlainText(text);
    legend_->setText(shown ? legendOf(*shown) : QString());
    update();
}

void StepView::paintEvent(QPaintEvent* /*event*/) {
    if (!painter_)
        return;
    const Theme& theme = Theme::of(palette());
    QPainter device(this);
    device.fillRect(boardRoom_->geometry() | legend_->geometry(), theme.paper);
    paintInto(device, inset(boardRoom_->geometry(), 6), *painter_, scene_, theme);
}

} // namespace puzzlebench::sudoku
