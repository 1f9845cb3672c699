#pragma once

#include "solvers/puzzles/sudoku/logic/position.h"
#include "ui/board/board_widget.h"
#include "ui/workspace/run/job.h"

#include <QDialog>

class QPushButton;
class QTabWidget;

namespace puzzlebench::sudoku {

class AllStepsPage;
class PathPage;
class StepView;

/// All the steps of the player's position, the whole path, and the techniques to use. It follows the board.
class CoachWindow : public QDialog {
    Q_OBJECT

public:
    enum class Page { AllSteps, Path, Techniques };

    /// Made when it is first asked for.
    static CoachWindow& of(BoardWidget& board);

    void showPage(Page page);
    /// The step must be one of the player's position.
    void showProof(const logic::Deduction& step);
    bool isBusy() const;
    const StepView& view() const { return *view_; }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    explicit CoachWindow(BoardWidget& board);
    Page page() const;
    void follow();
    void listSteps();
    void fillSingles();
    void play(const logic::Position& position, const QString& description);

    BoardWidget& board_;
    /// The painter owns the puzzle that the position is one of.
    PainterPtr painter_;
    std::optional<logic::Position> position_;
    /// The list of all steps is that of this position.
    bool isListed_ = false;
    Job checking_;
    QTabWidget* tabs_;
    AllStepsPage* allSteps_;
    PathPage* path_;
    StepView* view_;
    QPushButton* singles_;
};

} // namespace puzzlebench::sudoku
