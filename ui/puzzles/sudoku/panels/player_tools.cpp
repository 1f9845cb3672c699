#include "ui/panels/labels.h"
#include "ui/play/game_controls.h"
#include "ui/puzzles/sudoku/coach/coach_window.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/panels.h"

#include <QGridLayout>
#include <QShortcut>

namespace puzzlebench::sudoku {
namespace {

class PlayerTools : public QWidget {
public:
    explicit PlayerTools(BoardWidget& board) : board_(board) {
        autoMarks_ = preferenceSwitch(autoMarksPreference, {Tr::tr("Automatic marks"),
                                                            Tr::tr("Mark every digit that the rules leave")});
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(10);
        column->addWidget(columnOf({plainLabel(Tr::tr("Highlight"), "muted"), makeHighlights()}, 3));
        column->addWidget(twoAbreast(
            {autoMarks_,
             preferenceSwitch(digitFirstPreference,
                              {Tr::tr("Digit first"), Tr::tr("Choose a digit, then click its cells")}),
             preferenceSwitch(checkingPreference,
                              {Tr::tr("Check entries"),
                               Tr::tr("Mark each entry that differs from the solution, at once")}),
             preferenceSwitch(clashesPreference,
                              {Tr::tr("Show clashes"), Tr::tr("Mark digits that break a rule")})}));
        coach_ = makeCoachButtons();
        column->addWidget(coach_);
        auto* wholeHint = new QShortcut(hintModifier | Qt::SHIFT | Qt::Key_H, this, this,
                                        [this] { board_.act([this] { hints().showStep(); }); });
        wholeHint->setWhatsThis(Tr::tr("Show the step at once"));
        connect(&board, &BoardWidget::refreshed, this, &PlayerTools::follow);
        follow();
    }

private:
    Game& game() const { return editorOf(board_).game(); }
    HintController& hints() const { return editorOf(board_).hints(); }

    QCheckBox* preferenceSwitch(const Preference& preference, const Control& control) {
        QCheckBox* box =
            makeSwitch(board_, control, [this, &preference, name = control.label.toLower()](bool on) {
                game().set(preference, on, Tr::tr("switch %1").arg(name));
            });
        connect(&board_, &BoardWidget::refreshed, box,
                [this, box, &preference] { box->setChecked(game().has(preference)); });
        return box;
    }

    QWidget* makeHighlights() {
        auto* box = new QWidget;
        highlightGrid_ = new QGridLayout(box);
        highlightGrid_->setContentsMargins({});
        highlightGrid_->setSpacing(2);
        for (int digit = 1; digit <= Shape::largestSize; ++digit)
            addHighlight(digit,
                         {{}, Tr::tr("Highlight this digit and its marks ([ and ] step through them)")});
        addHighlight(Play::highlightPairs, {Tr::tr("xy"), Tr::tr("Highlight the cells with two marks")});
        return box;
    }

    void addHighlight(int highlight, const Control& control) {
        QToolButton* button =
            makeButton(board_, control, [this, highlight] { game().toggleHighlight(highlight); });
        button->setObjectName(highlight > 0 ? QString("highlight-%1").arg(highlight) : "highlight-pairs");
        button->setAccessibleName(highlight > 0 ? Tr::tr("Highlight %1").arg(highlight) : control.tip);
        button->setProperty("role", "chip");
        button->setCheckable(true);
        button->setFixedHeight(fontMetrics().height() + 7);
        button->setParent(highlightGrid_->parentWidget());
        highlights_.push_back(button);
    }

    void arrangeHighlights(int size) {
        constexpr int columns = 10;
        for (int index = 0; index < std::ssize(highlights_); ++index) {
            const bool isPairs = highlights_[index] == highlights_.back();
            const int place = isPairs ? size : index;
            highlightGrid_->removeWidget(highlights_[index]);
            highlights_[index]->setVisible(isPairs || index < size);
            if (isPairs || index < size)
                highlightGrid_->addWidget(highlights_[index], place / columns, place % columns);
        }
    }

    QWidget* makeCoachButtons() {
        hints().openProof = [this](const logic::Deduction& step) { CoachWindow::of(board_).showProof(step); };
        const auto opening = [this](CoachWindow::Page page, const Control& control) {
            return makeButton(board_, control, [this, page] { CoachWindow::of(board_).showPage(page); });
        };
        return rowOf({opening(CoachWindow::Page::AllSteps,
                              {Tr::tr("All steps"), Tr::tr("Every deduction that this position offers")}),
                      opening(CoachWindow::Page::Path,
                              {Tr::tr("Solution path"), Tr::tr("The whole solution, step by step")})});
    }

    void follow() {
        const Sudoku& sudoku = game().sudoku();
        const int size = sudoku.shape().size();
        autoMarks_->setEnabled(!sudoku.isPencilMarkGrid());
        coach_->setHidden(board_.isPlaying()); // it would give the whole solution away
        if (std::exchange(sizeArranged_, size) != size)
            arrangeHighlights(size);
        for (int digit = 1; digit <= size; ++digit) {
            highlights_[digit - 1]->setText(QString(sudoku.symbol(digit)).replace('&', "&&"));
            highlights_[digit - 1]->setChecked(sudoku.play().highlight == digit);
        }
        highlights_.back()->setChecked(sudoku.play().highlight == Play::highlightPairs);
    }

    BoardWidget& board_;
    QCheckBox* autoMarks_ = nullptr;
    QWidget* coach_ = nullptr;
    QGridLayout* highlightGrid_ = nullptr;
    std::vector<QToolButton*> highlights_; ///< for every digit there can be, then for pairs
    int sizeArranged_ = 0;
};

} // namespace

QWidget* makePlayerTools(BoardWidget& board) {
    return new PlayerTools(board);
}

} // namespace puzzlebench::sudoku
