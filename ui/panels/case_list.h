#pragma once

#include "solvers/core/puzzle.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace puzzlebench {

/// One of the puzzles of a file, or why it is none.
struct Case {
    QString label;
    PuzzlePtr puzzle;
    QString fault;
};

/// The puzzles of a file that holds several. It is hidden where there are fewer than two.
class CaseList : public QWidget {
    Q_OBJECT

public:
    CaseList();

    void setCases(const QString& heading, std::vector<Case> cases);
    /// Selects the case that is this very puzzle, or none.
    void markOpen(const PuzzlePtr& puzzle);

Q_SIGNALS:
    void chosen(const Case& chosen);

private:
    QLabel* heading_;
    QListWidget* list_;
    std::vector<Case> cases_;
};

} // namespace puzzlebench
