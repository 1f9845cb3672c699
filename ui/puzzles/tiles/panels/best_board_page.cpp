#include "ui/panels/controls.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/tiles/edits.h"
#include "ui/puzzles/tiles/panels/panels.h"
#include "ui/puzzles/tiles/panels/score_chart.h"

#include <QBoxLayout>

namespace puzzlebench::tiles {
namespace {

class BestBoardPage : public QWidget {
public:
    explicit BestBoardPage(BoardWidget& board)
        : board_(board),
          search_(board.workspace(), [this] { follow(); }),
          go_(makeButton(board, {{}, Tr::tr("Search on every core until you stop it. The best board stays.")},
                         [this] { search_.isRunning() ? search_.stop() : search_.start(); })) {
        score_->setObjectName("best-score");
        state_->setObjectName("best-state");
        go_->setObjectName("best-search");
        QToolButton* watch = makeButton(
            board,
            {Tr::tr("Watch swaps"), Tr::tr("Watch the textbook method, hill climbing, improve the board")},
            [this] { search_.watch(); });
        back_ = makeButton(board, {{}, Tr::tr("Lay the best board so far again")}, [this] {
            if (const auto record = atRecord(*tilesOf(board_)))
                board_.edit(relaid(*record, ownBoard(*record)), Tr::tr("go back to the record"));
        });
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        for (QWidget* part :
             std::initializer_list<QWidget*>{rowOf({go_, watch}), score_, back_, state_, chart_})
            column->addWidget(part);
        follow();
    }

private:
    void follow() {
        const auto tiles = tilesOf(board_);
        const bool laid = !tiles->arrangement().empty();
        const int edges = tiles->grid().innerEdges();
        const Board own = tiles->boardOf(ownBoard(*tiles));
        const bool solved = laid && tiles->mismatches(own).empty();
        showIfAny(*score_,
                  laid ? Tr::tr("%1 of %2 edges").arg(grouped(scoreOf(*tiles)), grouped(edges)) : "");
        const auto record = atRecord(*tiles);
        back_->setVisible(record != nullptr);
        if (record)
            back_->setText(Tr::tr("Back to the record, %1").arg(grouped(scoreOf(*record))));
        setRole(*state_, search_.failure().isEmpty() ? "note" : "bad");
        state_->setText(stateInWords(laid, solved));
        if (search_.isRunning())
            go_->setText(Tr::tr("Stop search"));
        else
            go_->setText(laid ? Tr::tr("Improve") : Tr::tr("Search"));
        go_->setEnabled(!solved || search_.isRunning());
        chart_->setScores(search_.history(), search_.seconds(), edges);
    }

    QString stateInWords(bool laid, bool solved) const {
        if (!search_.failure().isEmpty())
            return asSentence(search_.failure());
        if (solved)
            return Tr::tr("Every edge matches, so this board is a solution.");
        if (search_.isRunning())
            return Tr::tr("Searching for %1. Stop whenever you like, and the best board stays.")
                .arg(clockTime(search_.seconds()));
        return laid ? Tr::tr("Mismatches are marked ×. Save stores this board in the file, and Improve goes "
                             "on from it.")
                    : Tr::tr("Search lays every tile, keeps the pins and the rim, and matches as many inner "
                             "edges as it can.");
    }

    BoardWidget& board_;
    BestSearch search_;
    QToolButton* go_;
    QToolButton* back_ = nullptr;
    QLabel* score_ = plainLabel({}, "heading");
    QLabel* state_ = plainLabel();
    ScoreChart* chart_ = new ScoreChart;
};

} // namespace

QWidget* makeBestBoardPage(BoardWidget& board) {
    return new BestBoardPage(board);
}

} // namespace puzzlebench::tiles
