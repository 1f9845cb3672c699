#include "ui/panels/controls.h"
#include "ui/puzzles/tiles/panels/panels.h"

#include <QBoxLayout>

namespace puzzlebench::tiles {
namespace {

class ToolsPanel : public QWidget {
public:
    explicit ToolsPanel(BoardWidget& board) : pages_{makeBestBoardPage(board), makeDesignPage(board)} {
        const std::array<Control, 2> controls{
            {{Tr::tr("Best Board"),
              Tr::tr("Match as many edges as can be, where a solution is out of reach")},
             {Tr::tr("Design"), Tr::tr("Paint a set, give it pictures, make it unique and print it")}}};
        for (const int page : {bestBoard, design}) {
            buttons_[page] = makeButton(board, controls[page],
                                        [this, page] { open(pages_[page]->isHidden() ? page : none); });
            buttons_[page]->setCheckable(true);
        }
        rule_->setObjectName("rule");
        rule_->setFixedHeight(1);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(10);
        for (QWidget* part :
             std::initializer_list<QWidget*>{rowOf({buttons_[0], buttons_[1]}), pages_[0], pages_[1], rule_})
            column->addWidget(part);
        open(none);
        const auto followView = [this, &board] {
            if (parentWidget() && isHidden() != board.isPlaying()) // without a parent it would be a window
                setHidden(board.isPlaying());
        };
        connect(&board, &BoardWidget::refreshed, this, followView);
        if (board.isPlaying())
            hide();

        connect(&board.workspace().document(), &Document::opened, this, [this, &board] {
            const auto tiles = tilesOf(board);
            if (!tiles->arrangement().empty())
                open(tiles->mismatches(tiles->boardOf(tiles->arrangement())).empty() ? design : bestBoard);
        });
    }

private:
    static constexpr int none = -1;
    static constexpr int bestBoard = 0;
    static constexpr int design = 1;

    void open(int chosen) {
        for (const int page : {bestBoard, design}) {
            pages_[page]->setVisible(page == chosen);
            buttons_[page]->setChecked(page == chosen);
        }
        rule_->setVisible(chosen != none);
    }

    std::array<QWidget*, 2> pages_;
    std::array<QToolButton*, 2> buttons_{};
    QFrame* rule_ = new QFrame;
};

} // namespace

QWidget* makeToolsPanel(BoardWidget& board) {
    return new ToolsPanel(board);
}

} // namespace puzzlebench::tiles
