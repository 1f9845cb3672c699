#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/coach/coach_window.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/panels.h"

#include <QGridLayout>
#include <QMenu>
#include <QShortcut>

namespace puzzlebench::sudoku {
namespace {

class PlayerTools : public QWidget {
public:
    explicit PlayerTools(BoardWidget& board) : board_(board) {
        autoMarks_ = preferenceSwitch(autoMarksPreference, {Tr::tr("Automatic marks"),
                                                            Tr::tr("Mark every digit that the rules leave")});
        digitFirst_ = preferenceSwitch(
            digitFirstPreference, {Tr::tr("Digit first"), Tr::tr("Choose a digit, then click its cells")});
        digitFirst_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(10);
        column->addWidget(rowOf({autoMarks_, digitFirst_}, 14));
        column->addWidget(columnOf({plainLabel(Tr::tr("Highlight"), "muted"), makeHighlights()}, 3));
        column->addWidget(columnOf({makeHelp(), makeCoachButtons()}, 4));
        connect(&board, &BoardWidget::refreshed, this, &PlayerTools::follow);
        follow();
    }

private:
    Game& game() const { return editorOf(board_).game(); }
    HintController& hints() const { return editorOf(board_).hints(); }

    QCheckBox* preferenceSwitch(const Preference& preference, const Control& control) {
        return makeSwitch(board_, control, [this, &preference, name = control.label.toLower()](bool on) {
            game().set(preference, on, Tr::tr("switch %1").arg(name));
        });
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

    QWidget* makeHelp() {
        hint_ = makeButton(board_,
                           {{},
                            Tr::tr("Where to look, then the technique, then the step, then apply it"),
                            Qt::CTRL | Qt::Key_H},
                           [this] { hints().advance(); });
        hint_->setObjectName("hint");
        auto* wholeHint = new QShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_H, this, this,
                                        [this] { board_.act([this] { hints().showStep(); }); });
        wholeHint->setWhatsThis(Tr::tr("Show the step at once"));
        QToolButton* mistake = makeButton(
            board_, {Tr::tr("Find mistake"), Tr::tr("Find my first mistake"), Qt::CTRL | Qt::Key_I},
            [this] { hints().findMistake(); });
        QWidget* row = rowOf({hint_, mistake, makeMoreButton()});
        for (const auto& [index, share] : {std::pair(0, 85), {1, 97}, {2, 62}})
            static_cast<QBoxLayout*>(row->layout())->setStretch(index, share);
        return row;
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

    QToolButton* makeMoreButton() {
        QToolButton* more = makeButton(board_, {Tr::tr("More")}, [] {});
        auto* menu = new QMenu(more);
        const auto add = [&](const QString& text, const std::function<void()>& use) {
            return menu->addAction(text, this, [this, use] { board_.act(use); });
        };
        add(Tr::tr("Show the Next Step at Once\tCtrl+Shift+H"), [this] { hints().showStep(); });
        menu->addSeparator();
        QAction* fill = add(Tr::tr("Fill In All Marks"), [this] { game().fillInMarks(); });
        add(Tr::tr("Clear Marks"), [this] { game().clearMarks(); });
        add(Tr::tr("Clear Colours"), [this] { game().clearColours(); });
        add(Tr::tr("Restart"), [this] { game().restart(); });
        menu->addSeparator();
        QAction* timer = add({}, [this] {
            game().set(timerPreference, !game().has(timerPreference), Tr::tr("switch the timer"));
        });
        connect(menu, &QMenu::aboutToShow, this, [this, fill, timer] {
            fill->setEnabled(!game().has(autoMarksPreference));
            timer->setText(game().has(timerPreference) ? Tr::tr("Hide the Timer") : Tr::tr("Show the Timer"));
        });
        more->setMenu(menu);
        more->setPopupMode(QToolButton::InstantPopup);
        return more;
    }

    void follow() {
        static const std::array hintLabels{Tr::noop("Hint"), Tr::noop("Technique"), Tr::noop("Show step"),
                                           Tr::noop("Apply")};
        const Sudoku& sudoku = game().sudoku();
        const int size = sudoku.shape().size();
        autoMarks_->setChecked(game().has(autoMarksPreference));
        autoMarks_->setEnabled(!sudoku.isPencilMarkGrid());
        digitFirst_->setChecked(game().has(digitFirstPreference));
        hint_->setText(Tr::tr(hintLabels.at(static_cast<int>(hints().stage()))));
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
    QCheckBox* digitFirst_ = nullptr;
    QToolButton* hint_ = nullptr;
    QGridLayout* highlightGrid_ = nullptr;
    std::vector<QToolButton*> highlights_; ///< for every digit there can be, then for pairs
    int sizeArranged_ = 0;
};

} // namespace

QWidget* makePlayerTools(BoardWidget& board) {
    return new PlayerTools(board);
}

} // namespace puzzlebench::sudoku
