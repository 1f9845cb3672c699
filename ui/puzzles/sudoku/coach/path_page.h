#pragma once

#include "solvers/puzzles/sudoku/logic/solving.h"
#include "ui/workspace/run/job.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace puzzlebench::sudoku {

class DifficultyGraph;
class Sudoku;

/// The whole solution of a puzzle, from its givens.
class PathPage : public QWidget {
    Q_OBJECT

public:
    PathPage();

    /// It works only where the problem or the techniques have changed.
    void follow(const std::shared_ptr<const Sudoku>& sudoku, const logic::TechniqueSet& chosen);
    bool isBusy() const { return job_.isRunning(); }
    /// Tells of the current step again.
    void showCurrent();

Q_SIGNALS:
    void stepShown(const logic::Position& before, const logic::Deduction& step);
    void positionChosen(const logic::Position& position);

private:
    using Path = std::vector<std::pair<logic::Position, logic::Deduction>>;

    void setPath(Path path, const QString& status);
    /// The first after the current one that comes near the hardest; -1 where there is none.
    int nextHard() const;

    std::shared_ptr<const Sudoku> sudoku_;
    logic::Repertoire repertoire_;
    logic::TechniqueSet chosen_;
    Path path_;
    Job job_;
    DifficultyGraph* graph_;
    QTreeWidget* list_;
    QLabel* status_;
    QCheckBox* rated_;
    QPushButton* next_;
    QPushButton* play_;
};

} // namespace puzzlebench::sudoku
