#pragma once

#include "solvers/puzzles/sudoku/logic/solving.h"
#include "ui/workspace/run/job.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace puzzlebench::sudoku {

class Sudoku;

/// Every deduction of one position, by technique. The cheap techniques show while the dear ones are still
/// sought.
class AllStepsPage : public QWidget {
    Q_OBJECT

public:
    AllStepsPage();

    void list(const std::shared_ptr<const Sudoku>& sudoku, const logic::Position& position,
              const logic::TechniqueSet& techniques);
    /// Shows this in place of any steps.
    void say(const QString& message);
    bool isBusy() const { return job_.isRunning(); }

Q_SIGNALS:
    void pointedAt(const logic::Deduction& step);
    void chosen(const logic::Deduction& step);

private:
    void seekFrom(int technique);
    void add(std::vector<logic::Deduction> steps);
    /// Of a group, its first step.
    const logic::Deduction& stepOf(const QTreeWidgetItem& item) const;

    std::shared_ptr<const Sudoku> sudoku_;
    std::optional<logic::Position> position_;
    logic::TechniqueSet techniques_;
    std::vector<logic::Deduction> steps_;
    Job job_;
    QLabel* status_;
    QTreeWidget* tree_;
};

} // namespace puzzlebench::sudoku
