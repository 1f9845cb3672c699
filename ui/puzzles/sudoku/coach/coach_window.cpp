#include "ui/puzzles/sudoku/coach/coach_window.h"

#include "solvers/puzzles/sudoku/logic/families.h"
#include "ui/puzzles/sudoku/coach/all_steps_page.h"
#include "ui/puzzles/sudoku/coach/path_page.h"
#include "ui/puzzles/sudoku/coach/step_view.h"
#include "ui/puzzles/sudoku/coach/techniques_page.h"
#include "ui/puzzles/sudoku/editing/repertoire.h"
#include "ui/puzzles/sudoku/panels/controls.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

namespace puzzlebench::sudoku {

CoachWindow& CoachWindow::of(BoardWidget& board) {
    auto* made = board.findChild<CoachWindow*>();
    return made ? *made : *new CoachWindow(board);
}

CoachWindow::CoachWindow(BoardWidget& board)
    : QDialog(&board, Qt::Window),
      board_(board),
      tabs_(new QTabWidget),
      allSteps_(new AllStepsPage),
      path_(new PathPage),
      view_(new StepView),
      singles_(new QPushButton(Tr::tr("Fill singles"))) {
    setWindowTitle(Tr::tr("Coach"));
    setMinimumSize(900, 480);
    resize(board.window()->size() * 0.94);
    auto* techniques = new TechniquesPage;
    tabs_->addTab(allSteps_, Tr::tr("All steps"));
    tabs_->addTab(path_, Tr::tr("Path"));
    tabs_->addTab(techniques, Tr::tr("Techniques"));
    tabs_->setDocumentMode(true); // which spreads the tabs over its width
    tabs_->tabBar()->setExpanding(true);
    tabs_->setFixedWidth(fontMetrics().averageCharWidth() * 44);
    singles_->setToolTip(Tr::tr("Enters every digit that singles alone give from your position"));
    singles_->setAutoDefault(false);
    allSteps_->layout()->addWidget(singles_);
    auto* row = new QHBoxLayout(this);
    row->addWidget(tabs_);
    row->addWidget(view_, 1);

    connect(&board, &BoardWidget::refreshed, this, &CoachWindow::follow);
    connect(tabs_, &QTabWidget::currentChanged, this,
            [this](int index) { showPage(static_cast<Page>(index)); });
    connect(techniques, &TechniquesPage::changed, this, [this] { isListed_ = false; });
    connect(singles_, &QPushButton::clicked, this, &CoachWindow::fillSingles);
    connect(allSteps_, &AllStepsPage::pointedAt, this,
            [this](const logic::Deduction& step) { view_->display(painter_, *position_, &step); });
    connect(allSteps_, &AllStepsPage::chosen, this, [this](const logic::Deduction& step) {
        board_.act([&] { editorOf(board_).hints().apply(step); });
    });
    connect(path_, &PathPage::stepShown, this,
            [this](const logic::Position& before, const logic::Deduction& step) {
                if (page() == Page::Path)
                    view_->display(painter_, before, &step);
            });
    connect(path_, &PathPage::positionChosen, this, [this](const logic::Position& position) {
        play(position, Tr::tr("go to a step of the path"));
        hide();
    });
}

CoachWindow::Page CoachWindow::page() const {
    return static_cast<Page>(tabs_->currentIndex());
}

bool CoachWindow::isBusy() const {
    return checking_.isRunning() || allSteps_->isBusy() || path_->isBusy();
}

void CoachWindow::showPage(Page page) {
    const QSignalBlocker quiet(tabs_);
    tabs_->setCurrentIndex(static_cast<int>(page));
    show();
    raise();
    activateWindow();
    follow();
    view_->display(painter_, *position_, nullptr);
    path_->showCurrent();
}

void CoachWindow::showProof(const logic::Deduction& step) {
    showPage(Page::AllSteps);
    view_->display(painter_, *position_, &step);
}

void CoachWindow::hideEvent(QHideEvent* event) {
    checking_.stop();
    allSteps_->say({});
    isListed_ = false;
    QDialog::hideEvent(event);
}

void CoachWindow::follow() {
    if (isHidden())
        return;
    const Game& game = editorOf(board_).game();
    const logic::Position now =
        logic::positionOf(game.sudoku(), game.sudoku().play().entries, game.attempt().candidates(), false);
    const bool sameProblem =
        painter_ && static_cast<const SudokuPainter&>(*painter_).puzzle().posesSameProblem(game.sudoku());
    if (!sameProblem || now.digits() != position_->digits() || now.candidates() != position_->candidates()) {
        checking_.stop();
        allSteps_->say({});
        isListed_ = false;
        painter_ = board_.currentPainter();
        position_ = now;
        if (!sameProblem || page() != Page::Path)
            view_->display(painter_, now, nullptr);
    }
    if (page() == Page::AllSteps && !std::exchange(isListed_, true))
        listSteps();
    if (page() == Page::Path)
        path_->follow(game.painter().sharedPuzzle(), chosenTechniques());
}

void CoachWindow::listSteps() {
    const Game& game = editorOf(board_).game();
    const std::shared_ptr<const Sudoku> sudoku = game.painter().sharedPuzzle();
    allSteps_->say(Tr::tr("Checking your position…"));
    singles_->setEnabled(false);
    checking_.start(
        [sudoku, moves = game.attempt().moves(), marks = game.attempt().candidates()](RunControl& control) {
            const std::size_t solutions =
                findSolutions(sudoku->layout(), sudoku->allowed(), 2, control).size();
            if (solutions == 0)
                throw InputError(Tr::tr("the puzzle has no solution"));
            if (firstMistake(*sudoku, moves, control))
                throw InputError(Tr::tr("your position holds a mistake, which Find mistake shows"));
            return logic::positionOf(*sudoku, sudoku->play().entries, marks, solutions == 1);
        },
        [this, sudoku](const logic::Position& position) {
            singles_->setEnabled(position.blanks() > 0);
            position.blanks() == 0 ? allSteps_->say(Tr::tr("The puzzle is solved."))
                                   : allSteps_->list(sudoku, position, withoutDirect(chosenTechniques()));
        },
        [this](const Error& error) { allSteps_->say(asSentence(error.message())); });
}

void CoachWindow::fillSingles() {
    RunControl control;
    logic::Position position = *position_;
    const logic::TechniqueSet singles = logic::techniquesNamed({});
    while (const auto step = logic::easiestStep(position, control, logic::searchRating, 0, singles))
        position.apply(*step);
    play(position, Tr::tr("fill the singles"));
}

void CoachWindow::play(const logic::Position& position, const QString& description) {
    Game& game = editorOf(board_).game();
    board_.act([&] { game.commit(playAt(game.sudoku(), position), description); });
}

} // namespace puzzlebench::sudoku
