#include "ui/puzzles/sudoku/panels/advice_card.h"

#include "solvers/puzzles/sudoku/logic/reason.h"
#include "ui/panels/icon_button.h"
#include "ui/panels/labels.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QVBoxLayout>

namespace puzzlebench::sudoku {

AdviceCard::AdviceCard(BoardWidget& board)
    : board_(board),
      title_(plainLabel({}, "strong")),
      text_(plainLabel()),
      note_(plainLabel({}, "note")),
      close_(new IconButton("close", Tr::tr("Put away"))) {
    setObjectName("advice");
    title_->setObjectName("advice-title");
    text_->setObjectName("advice-text");
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    note_->setObjectName("advice-note");
    close_->setObjectName("put-away");
    close_->setIconSize({12, 12});
    close_->setFocusPolicy(Qt::TabFocus);
    connect(close_, &QToolButton::clicked, this, [this] {
        board_.setFocus();
        editorOf(board_).hints().dismiss();
        board_.showHandWork();
    });
    for (std::size_t index = 0; index < buttons_.size(); ++index)
        buttons_.at(index) = makeButton(board, {}, [this, index] {
            if (index >= actions_.size())
                return; // the click has entered a half-typed field, which put the advice away
            const Tool action = actions_[index]; // using it replaces the list
            action.use();
        });
    buttonRow_ = rowOf({buttons_[0], buttons_[1]});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 7, 8, 10);
    column->setSpacing(5);
    for (QWidget* part : std::initializer_list<QWidget*>{rowOf({title_, close_}), text_, buttonRow_, note_})
        column->addWidget(part);
    column->addStretch();
    connect(&board, &BoardWidget::refreshed, this, &AdviceCard::follow);
    hide();
}

std::optional<Advice> AdviceCard::currentAdvice() const {
    SudokuEditor& editor = editorOf(board_);
    if (board_.scene().mode == Scene::Mode::Rest)
        return editor.hints().advice();
    const auto* reason = logic::reasonOf(board_.scene().step);
    return reason ? std::optional(explanationOf(editor.game().sudoku(), reason->deduction)) : std::nullopt;
}

/// Beside a table the panel is short. The buttons above the card stay in sight too.
void AdviceCard::comeIntoSight() {
    QWidget* outer = parentWidget();
    while (outer && !qobject_cast<QScrollArea*>(outer))
        outer = outer->parentWidget();
    const auto* panel = static_cast<QScrollArea*>(outer);
    const int lines = fontMetrics().height() * 3;
    if (panel && mapTo(panel->viewport(), QPoint()).y() > panel->viewport()->height() - lines)
        panel->verticalScrollBar()->setValue(mapTo(panel->widget(), QPoint()).y() - lines);
}

void AdviceCard::follow() {
    const std::optional<Advice> advice = currentAdvice();
    if (advice && isHidden())
        QTimer::singleShot(0, this, &AdviceCard::comeIntoSight); // once it has a place
    setVisible(advice.has_value());
    actions_ = advice ? advice->actions : std::vector<Tool>();
    if (!advice)
        return;
    const bool watching = board_.scene().mode == Scene::Mode::Running;
    // So that the counters below stay put for all but the longest steps.
    setMinimumHeight(watching ? fontMetrics().height() * 12 : 0);
    close_->setVisible(!watching);
    title_->setText(advice->title);
    setRole(*title_, advice->warns ? "warning" : "strong");
    text_->setText(advice->text);
    showIfAny(*note_, advice->note);
    buttonRow_->setHidden(actions_.empty());
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_.at(index)->setVisible(index < actions_.size());
        buttons_.at(index)->setText(index < actions_.size() ? actions_[index].label : "");
    }
}

} // namespace puzzlebench::sudoku
