#include "ui/play/rules_header.h"

#include "ui/panels/controls.h"
#include "ui/panels/labels.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace puzzlebench {
namespace {

class RulesHeader : public QWidget {
public:
    explicit RulesHeader(BoardWidget& board) : board_(board) {
        credits_->setObjectName("credits");
        credits_->setAlignment(Qt::AlignHCenter);
        rules_->setObjectName("ruleset");
        rules_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        rules_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        scroller_->setWidget(rules_);
        scroller_->setWidgetResizable(true);
        scroller_->setFrameShape(QFrame::NoFrame);
        scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        scroller_->setAccessibleName(Tr::tr("Rules"));
        rules_->setAutoFillBackground(false);
        scroller_->viewport()->setAutoFillBackground(false);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 0, 6, 0);
        column->setSpacing(1);
        column->addWidget(credits_);
        column->addWidget(scroller_);
        connect(&board, &BoardWidget::refreshed, this, &RulesHeader::follow);
        hide();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitRules(); }

private:
    void follow() {
        constexpr qsizetype longest = 4000;
        const Playable* game = board_.isPlaying() ? board_.game() : nullptr;
        const QString rules =
            ((game ? game->goal() + ' ' : QString()) + board_.editor().ownRules()).trimmed();
        const QString credits = board_.workspace().puzzle()->credits().left(200);
        if (const QString shown = rules.size() > longest ? rules.first(longest) + "…" : rules;
            shown != rules_->text() || credits != credits_->text()) {
            showIfAny(*credits_, credits);
            rules_->setText(shown);
            scroller_->setHidden(shown.isEmpty());
            setHidden(credits.isEmpty() && shown.isEmpty());
            fitRules();
        }
    }

    /// A long text scrolls, so that the board keeps its room.
    void fitRules() {
        const int line = rules_->fontMetrics().lineSpacing();
        const int mostLines = std::max(2, window()->height() / 9 / line);
        const int wanted = rules_->heightForWidth(std::max(width(), board_.width()) - 24);
        scroller_->setFixedHeight(std::clamp(wanted, line, mostLines * line + 2));
        scroller_->setFocusPolicy(wanted > scroller_->height() ? Qt::TabFocus : Qt::NoFocus);
    }

    BoardWidget& board_;
    QLabel* credits_ = plainLabel({}, "title");
    QLabel* rules_ = plainLabel({}, "muted");
    QScrollArea* scroller_ = new QScrollArea;
};

} // namespace

QWidget* makeRulesHeader(BoardWidget& board) {
    return new RulesHeader(board);
}

} // namespace puzzlebench
