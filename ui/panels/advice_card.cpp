#include "ui/panels/advice_card.h"

#include "ui/panels/icon_button.h"
#include "ui/panels/labels.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QVBoxLayout>

namespace puzzlebench {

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
        board_.dismissAdvice();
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
        column->addWidget(part, part == text_ ? 1 : 0);
    text_->setAlignment(Qt::AlignTop);
    connect(&board, &BoardWidget::refreshed, this, &AdviceCard::follow);
    hide();
}

/// As much of it as the panel holds, from its top.
void AdviceCard::comeIntoSight() {
    QWidget* outer = parentWidget();
    while (outer && !qobject_cast<QScrollArea*>(outer))
        outer = outer->parentWidget();
    const auto* panel = static_cast<QScrollArea*>(outer);
    if (!panel || isHidden())
        return;
    for (int depth = 0; depth < 3; ++depth) // the card's layout asks the content's, and that the panel's
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const int top = mapTo(panel->widget(), QPoint()).y();
    QScrollBar& bar = *panel->verticalScrollBar();
    bar.setValue(std::min(top, std::max(bar.value(), top + height() + 4 - panel->viewport()->height())));
}

void AdviceCard::follow() {
    const std::optional<Advice> advice = board_.clock().isPaused() ? std::nullopt : board_.advice();
    if (advice && (isHidden() || (board_.scene().mode == Scene::Mode::Rest &&
                                  advice->text + advice->note != text_->text() + note_->text())))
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

} // namespace puzzlebench
