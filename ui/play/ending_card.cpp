#include "ui/play/ending_card.h"

#include "ui/panels/controls.h"
#include "ui/panels/labels.h"
#include "ui/play/confetti.h"
#include "ui/play/game_controls.h"

#include <QBoxLayout>

namespace puzzlebench {
namespace {

class EndingCard : public QFrame {
public:
    EndingCard(BoardWidget& board, ReplayBar& replay, std::function<void()> nextRow)
        : board_(board),
          confetti_(new Confetti(board)),
          next_(makeButton(board, {Tr::tr("Next puzzle"), Tr::tr("Open the next row of the table")},
                           std::move(nextRow))),
          fresh_(makeButton(board, {Tr::tr("New game")}, [&board] { board.view().newGame(board); })) {
        setObjectName("ending");
        title_->setObjectName("ending-title");
        text_->setObjectName("ending-text");
        QToolButton* replaying = makeButton(board, {Tr::tr("Replay"), Tr::tr("Watch your own moves again")},
                                            [&replay] { replay.start(); });
        QToolButton* again = makeButton(board, {Tr::tr("Play again")}, [&board] { restartGame(board); });
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(12, 10, 12, 12);
        for (QWidget* part : std::initializer_list<QWidget*>{title_, text_, rowOf({replaying, again}),
                                                             rowOf({next_, fresh_})})
            column->addWidget(part);
        const Document& document = board.workspace().document();
        connect(&document, &Document::opened, this, [this] { wasOver_ = true; }); // it was not won just now
        connect(&board.workspace(), &Workspace::viewChanged, this, [this] { wasOver_ = true; });
        connect(&board, &BoardWidget::refreshed, this, &EndingCard::follow);
        hide();
    }

private:
    void follow() {
        if (board_.showsPast())
            return;
        const Playable* game = board_.game();
        const auto ending = game ? game->ending() : std::nullopt;
        setVisible(ending.has_value());
        if (!std::exchange(wasOver_, !game || ending) && ending && ending->won)
            confetti_->start();
        if (!ending)
            return;
        const bool timed = ending->won && game->showsClock() && board_.clock().seconds() > 0;
        title_->setText(timed ? Tr::tr("%1 in %2").arg(ending->title, board_.clock().text()) : ending->title);
        showIfAny(*text_, ending->text);
        setRole(*this, ending->won ? "won" : "");
        next_->setVisible(board_.workspace().collection());
        fresh_->setVisible(static_cast<bool>(board_.view().newGame));
        next_->parentWidget()->setHidden(next_->isHidden() && fresh_->isHidden());
    }

    BoardWidget& board_;
    Confetti* confetti_;
    QLabel* title_ = plainLabel({}, "heading");
    QLabel* text_ = plainLabel();
    QToolButton* next_;
    QToolButton* fresh_;
    bool wasOver_ = true;
};

} // namespace

QWidget* makeEndingCard(BoardWidget& board, ReplayBar& replay, std::function<void()> nextRow) {
    return new EndingCard(board, replay, std::move(nextRow));
}

} // namespace puzzlebench
