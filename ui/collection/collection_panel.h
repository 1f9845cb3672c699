#pragma once

#include "ui/workspace/open_collection.h"

#include <QFrame>

class QLabel;
class QMenu;

namespace puzzlebench {

class FilterRow;
class ProgressStrip;
class RowsView;

/// The table of one file's puzzles, with its buttons and filters.
class CollectionPanel : public QFrame {
    Q_OBJECT

public:
    /// `method` tells which one Solve All is to use. The source must outlive the panel.
    CollectionPanel(OpenCollection& source, std::function<QString()> method);

    OpenCollection& source() { return source_; }

    /// Selects the row that this puzzle came from, or none.
    void markOpen(const PuzzlePtr& puzzle);
    /// Opens the row so far down from the current one.
    void stepBy(int rows);
    void setPlaying(bool playing);
    void solveAll();
    void focusFilters();

    void fillSortMenu(QMenu& menu);
    void fillFilterMenu(QMenu& menu);
    void fillExportMenu(QMenu& menu);

Q_SIGNALS:
    /// Enter or a double click.
    void boardRequested();
    void exportRequested(const RowExport& form);
    void hideRequested();
    void busyChanged();

private:
    struct Task {
        QString label;
        std::function<void()> start;
    };

    std::vector<Task> tasks();
    QLayout* makeTaskRow();
    QLayout* makeTopRow();
    QLayout* makeCountRow();
    void connectTasks();
    void showCount();

    std::function<QString()> method_;
    OpenCollection& source_;

    RowsView* view_;
    FilterRow* filters_;
    QWidget* solving_ = nullptr;
    QLabel* count_;
    QLabel* report_;
    ProgressStrip* progress_;
};

} // namespace puzzlebench
