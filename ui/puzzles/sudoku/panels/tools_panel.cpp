#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/panels/advice_card.h"
#include "ui/puzzles/sudoku/panels/panels.h"

#include <QTimer>
#include <QVBoxLayout>

namespace puzzlebench::sudoku {
namespace {

class DeskPanel : public QWidget {
public:
    explicit DeskPanel(BoardWidget& board)
        : board_(board), playerTools_(makePlayerTools(board)), setterTools_(makeSetterTools(board)) {
        rating_->setObjectName("rating");
        fault_->setObjectName("fault");
        time_->setObjectName("time");
        time_->setWordWrap(false);
        time_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        time_->setAccessibleDescription(tr("Time played")); // a name would be read in place of the time
        modes_ = makeModes();

        auto* rule = new QFrame;
        rule->setObjectName("rule");
        rule->setFixedHeight(1);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(10);
        for (QWidget* part :
             std::initializer_list<QWidget*>{rowOf({rating_, time_}), modes_, fault_, playerTools_,
                                             setterTools_, new AdviceCard(board), rule})
            column->addWidget(part);

        auto* ticks = new QTimer(this);
        ticks->setObjectName("ticks");
        ticks->setTimerType(Qt::PreciseTimer);
        ticks->callOnTimeout(this, &DeskPanel::tick);
        ticks->start(std::chrono::seconds(1));
        connect(&board, &BoardWidget::refreshed, this, &DeskPanel::follow);
        follow();
    }

private:
    using Mode = SudokuEditor::Mode;

    SudokuEditor& editor() const { return editorOf(board_); }

    QWidget* makeModes() {
        const auto mode = [this](Mode which, const QString& label, const QString& tip, Qt::Key key) {
            QToolButton* button =
                makeButton(board_, {label, tip, Qt::CTRL | key}, [this, which] { editor().setMode(which); });
            button->setCheckable(true);
            return modeButtons_.emplace_back(button);
        };
        const auto side = [this](const QString& text) {
            QLabel* label = plainLabel(text, "muted");
            const QFontMetrics metrics = fontMetrics();
            label->setFixedWidth(
                std::max(metrics.horizontalAdvance(tr("Play")), metrics.horizontalAdvance(tr("Set"))) + 6);
            return label;
        };
        return columnOf(
            {rowOf({side(tr("Play")),
                    mode(Mode::Entries, tr("Entries"), tr("Enter your own digits"), Qt::Key_E),
                    mode(Mode::Marks, tr("Marks"), tr("Write or strike out pencil marks"), Qt::Key_M),
                    mode(Mode::Colours, tr("Colours"), tr("Colour cells"), Qt::Key_K)}),
             rowOf({side(tr("Set")),
                    mode(Mode::Givens, tr("Givens"), tr("Type or change the puzzle"), Qt::Key_G),
                    mode(Mode::Regions, tr("Regions"), tr("Draw the regions of a jigsaw"), Qt::Key_J),
                    mode(Mode::Cages, tr("Cages"), tr("Draw the cages of a killer"), Qt::Key_U)})},
            4);
    }

    /// Time counts only while the player can see the unsolved grid.
    void tick() {
        Game& game = editor().game();
        const bool inSight = isVisible() && isActiveWindow() && board_.scene().mode == Scene::Mode::Rest;
        if (!game.clock().isRunning() || !inSight || !editor().isPlaying() || game.attempt().isSolved())
            return;
        game.clock().tick();
        time_->setText(game.clock().text());
    }

    void follow() {
        const Appraisal& appraisal = editor().appraisal();
        const Game& game = editor().game();
        const bool atRest = board_.scene().mode == Scene::Mode::Rest;
        rating_->setText(appraisal.summary);
        rating_->setToolTip(appraisal.difficulty
                                ? tr(logic::levelOf(appraisal.difficulty->rating).description)
                                : tr("A puzzle with one solution gets a rating."));
        showIfAny(*fault_, appraisal.fault);
        time_->setText(game.clock().text());
        time_->setVisible(editor().isPlaying() && game.has(timerHabit));
        for (std::size_t index = 0; index < modeButtons_.size(); ++index)
            modeButtons_[index]->setChecked(atRest && static_cast<Mode>(index) == editor().mode());
        modes_->setHidden(board_.scene().mode == Scene::Mode::Running);
        playerTools_->setVisible(atRest && editor().isPlaying());
        setterTools_->setVisible(atRest && !editor().isPlaying());
    }

    BoardWidget& board_;
    QLabel* rating_ = plainLabel({}, "heading");
    QLabel* time_ = plainLabel({}, "muted");
    QLabel* fault_ = plainLabel({}, "bad");
    QWidget* playerTools_;
    QWidget* setterTools_;
    QWidget* modes_ = nullptr;
    std::vector<QToolButton*> modeButtons_; ///< in the order of Mode
};

} // namespace

QWidget* makeDeskPanel(BoardWidget& board) {
    return new DeskPanel(board);
}

} // namespace puzzlebench::sudoku
