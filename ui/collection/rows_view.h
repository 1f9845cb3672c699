#pragma once

#include "ui/workspace/open_collection.h"

#include <QTableView>

namespace puzzlebench {

/// The table itself. It keeps the marked row and the place scrolled to while rows are rearranged.
class RowsView : public QTableView {
    Q_OBJECT

public:
    explicit RowsView(OpenCollection& source);

    /// Selects the row without a signal, or none.
    void mark(std::optional<collection::Row> row);
    /// Picks the row so far from the current one.
    void stepBy(int rows);
    /// Sideways only, and no further than it needs.
    void scrollToColumn(int column);
    /// A player sees the games, and nothing of solving.
    void setPlaying(bool playing);

Q_SIGNALS:
    /// By the user.
    void picked(collection::Row row);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    /// Qt's own would word a million cells.
    void keyboardSearch(const QString& /*search*/) override {}
    void resizeEvent(QResizeEvent* event) override;

private:
    int widthFor(int column) const;
    void sortBy(int column);
    void showMark();
    void showColumns();
    void fitColumns();

    OpenCollection& source_;
    std::optional<collection::Row> marked_;
    bool marking_ = false;
    bool playing_ = false;
    bool hasScrolled_ = false;
    bool queryIsNew_ = false;
};

} // namespace puzzlebench
