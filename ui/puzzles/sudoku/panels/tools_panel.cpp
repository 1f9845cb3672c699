#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/panels/advice_card.h"
#include "ui/puzzles/sudoku/panels/panels.h"

#include <QLineEdit>
#include <QTimer>
#include <QVBoxLayout>

namespace puzzlebench::sudoku {
namespace {

class ToolsPanel : public QWidget {
public:
    explicit ToolsPanel(BoardWidget& board)
        : board_(board), playerTools_(makePlayerTools(board)), setterTools_(makeSetterTools(board)) {
        rating_->setObjectName("rating");
        fault_->setObjectName("fault");
        time_->setObjectName("time");
        time_->setWordWrap(false);
        time_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        time_->setAccessibleDescription(Tr::tr("Time played")); // a name would be read in place of the time
        modes_ = makeModes();

        auto* rule = new QFrame;
        rule->setObjectName("rule");
        rule->setFixedHeight(1);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(10);
        for (QWidget* part :
             std::initializer_list<QWidget*>{rowOf({rating_, time_}), modes_, palette_, fault_, playerTools_,
                                             setterTools_, new AdviceCard(board), rule})
            column->addWidget(part);

        auto* ticks = new QTimer(this);
        ticks->setObjectName("ticks");
        ticks->setTimerType(Qt::PreciseTimer);
        ticks->callOnTimeout(this, &ToolsPanel::tick);
        ticks->start(std::chrono::seconds(1));
        connect(&board, &BoardWidget::refreshed, this, &ToolsPanel::follow);
        follow();
    }

private:
    using Mode = SudokuEditor::Mode;

    SudokuEditor& editor() const { return editorOf(board_); }

    QWidget* makeModes() {
        const auto mode = [this](Mode which, const QString& label, const QString& tip, Qt::Key key) {
            QToolButton* button =
                makeButton(board_, {label, tip, Qt::CTRL | key}, [this, which] { enter(which); });
            button->setCheckable(true);
            return modeButtons_.emplace_back(button);
        };
        const auto side = [this](const QString& text) {
            QLabel* label = plainLabel(text, "muted");
            const QFontMetrics metrics = fontMetrics();
            label->setFixedWidth(std::max(metrics.horizontalAdvance(Tr::tr("Play")),
                                          metrics.horizontalAdvance(Tr::tr("Set"))) +
                                 6);
            return label;
        };
        QWidget* playing =
            rowOf({side(Tr::tr("Play")),
                   mode(Mode::Entries, Tr::tr("Entries"), Tr::tr("Enter your own digits"), Qt::Key_E),
                   mode(Mode::Marks, Tr::tr("Marks"), Tr::tr("Write or strike out pencil marks"), Qt::Key_M),
                   mode(Mode::Colours, Tr::tr("Colours"), Tr::tr("Colour cells"), Qt::Key_K)});
        QWidget* setting = rowOf({side(Tr::tr("Set")), mode(Mode::Givens, Tr::tr("Givens"),
                                                            Tr::tr("Type or change the puzzle"), Qt::Key_G)});
        setting->layout()->addWidget(
            mode(Mode::Regions, Tr::tr("Regions"), Tr::tr("Draw the regions of a jigsaw"), Qt::Key_J));
        setting->layout()->addWidget(
            mode(Mode::Cages, Tr::tr("Cages"), Tr::tr("Draw the cages of a killer"), Qt::Key_U));
        QWidget* clues = rowOf(
            {side({}), mode(Mode::OtherClues, Tr::tr("Lines, dots and other clues"),
                            Tr::tr("Draw thermometers, arrows, dots and every other clue"), Qt::Key_L)});
        return columnOf({playing, setting, clues}, 4);
    }

    void enter(Mode mode) {
        editor().setMode(mode);
        if (mode != Mode::OtherClues)
            return;
        palette_->show();
        palette_->setFocus();
        palette_->findChild<QLineEdit*>()->selectAll();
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
        const PuzzleStatus& status = editor().status();
        const Game& game = editor().game();
        const bool atRest = board_.scene().mode == Scene::Mode::Rest;
        rating_->setText(status.summary);
        rating_->setToolTip(status.difficulty ? Tr::tr(logic::levelOf(status.difficulty->rating).description)
                                              : Tr::tr("A puzzle with one solution gets a rating."));
        showIfAny(*fault_, editor().solutions().conflictText());
        time_->setText(game.clock().text());
        time_->setVisible(editor().isPlaying() && game.has(timerPreference));
        for (std::size_t index = 0; index < modeButtons_.size(); ++index)
            modeButtons_[index]->setChecked(atRest && static_cast<Mode>(index) == editor().mode());
        modes_->setHidden(board_.scene().mode == Scene::Mode::Running);
        playerTools_->setVisible(atRest && editor().isPlaying());
        palette_->setVisible(atRest && editor().mode() == Mode::OtherClues);
        setterTools_->setVisible(atRest && !editor().isPlaying());
    }

    BoardWidget& board_;
    QLabel* rating_ = plainLabel({}, "heading");
    QLabel* time_ = plainLabel({}, "muted");
    QLabel* fault_ = plainLabel({}, "bad");
    QWidget* playerTools_;
    QWidget* setterTools_;
    QWidget* palette_ = makeCluePalette(board_);
    QWidget* modes_ = nullptr;
    std::vector<QToolButton*> modeButtons_; ///< in the order of Mode
};

} // namespace

QWidget* makeToolsPanel(BoardWidget& board) {
    return new ToolsPanel(board);
}

} // namespace puzzlebench::sudoku
