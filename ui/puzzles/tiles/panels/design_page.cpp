#include "solvers/puzzles/tiles/design/assessment.h"
#include "solvers/puzzles/tiles/design/painting.h"
#include "ui/panels/controls.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/tiles/panels/panels.h"

#include <QBoxLayout>
#include <QRandomGenerator>

namespace puzzlebench::tiles {
namespace {

class DesignPage : public QWidget {
public:
    explicit DesignPage(BoardWidget& board) : board_(board) {
        count_->setObjectName("design-count");
        difficulty_->setObjectName("difficulty");
        detail_->setObjectName("design-detail");
        detail_->setAlignment(Qt::AlignTop);
        detail_->setMinimumHeight(4 * fontMetrics().height()); // so that the answer below stays put
        const auto button = [&](const QString& label, const QString& tip, void (*use)(BoardWidget&)) {
            return makeButton(board, {label, tip}, [&board, use] {
                if (board.workspace().settleEdits())
                    use(board);
            });
        };
        QWidget* tools = columnOf(
            {rowOf({button(Tr::tr("Blank board"),
                           Tr::tr("Start a set of this size and these rules, by painting its solution"),
                           startBlank),
                    button(Tr::tr("Cut up"),
                           Tr::tr("Shuffle the tiles, so that their order gives nothing away"), shuffle)}),
             rowOf({button(Tr::tr("Colours…"), Tr::tr("Give each colour a name or a picture"), askForLegend),
                    button(Tr::tr("Make unique…"), Tr::tr("Find the fewest changes that leave one solution"),
                           proposeUniqueness)}),
             button(Tr::tr("Print or cut…"),
                    Tr::tr("Pieces, a board and an answer key at true size, or SVG for a cutter"),
                    askWhatToPrint)},
            4);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(4);
        for (QWidget* part : std::initializer_list<QWidget*>{tools, count_, difficulty_, detail_})
            column->addWidget(part);
        column->insertSpacing(1, 6);
        connect(&board.workspace(), &Workspace::puzzleChanged, this, &DesignPage::assess);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { assess(); }

private:
    static void startBlank(BoardWidget& board) {
        const auto tiles = tilesOf(board);
        Draft draft = changed(*tiles, blankBoard(*tiles))->draft();
        for (const QString& credit : creditFields())
            draft.fields.remove(credit);
        board.replace(validate(draft), Tr::tr("A blank board"));
    }

    static void shuffle(BoardWidget& board) {
        Dice dice(QRandomGenerator::global()->generate64());
        board.edit(cutUp(*tilesOf(board), dice), Tr::tr("cut up the board"));
    }

    void assess() {
        const auto tiles = tilesOf(board_);
        if (!isVisible() || (assessed_ && assessed_->posesSameProblem(*tiles)))
            return;
        assessed_ = tiles;
        count_->setText(Tr::tr("Counting…"));
        difficulty_->setText(Tr::tr("Difficulty …"));
        job_.start(
            [tiles](RunControl& control) {
                const Estimate solutions = countSolutions(*tiles, control);
                return std::pair(solutions, difficultyOf(*tiles, solutions, control));
            },
            [this](const std::pair<Estimate, double>& found) { showAssessment(found.first, found.second); },
            [this](const Error& error) { detail_->setText(asSentence(error.message())); });
    }

    void showAssessment(const Estimate& solutions, double difficulty) {
        count_->setText(solutions.headline());
        if (solutions.basis == Estimate::Basis::Counted && solutions.count == 0) {
            difficulty_->setText(Tr::tr("Nothing to rate"));
            detail_->setText(Tr::tr("To be sure of a solution, paint the edges on a solved board."));
            return;
        }
        difficulty_->setText(
            Tr::tr("Difficulty %1 (%2)").arg(difficulty, 0, 'f', 1).arg(difficultyInWords(difficulty)));
        const QString counted = solutions.isExact()
                                    ? Tr::tr("Boards that look alike, even when turned, count once.")
                                    : Tr::tr("The count is an estimate.");
        detail_->setText(Tr::tr("%1 Working from a corner, a solver tries about %2 tiles.")
                             .arg(counted, roughNumber(difficulty)));
    }

    BoardWidget& board_;
    PuzzlePtr assessed_;
    QLabel* count_ = plainLabel({}, "heading");
    QLabel* difficulty_ = plainLabel();
    QLabel* detail_ = plainLabel({}, "note");
    Job job_;
};

} // namespace

QWidget* makeDesignPage(BoardWidget& board) {
    return new DesignPage(board);
}

} // namespace puzzlebench::tiles
