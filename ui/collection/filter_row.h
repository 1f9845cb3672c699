#pragma once

#include "ui/workspace/open_collection.h"

#include <QWidget>

class QLineEdit;
class QMenu;
class QTableView;

namespace puzzlebench {

/// A box above each column of the table, for a condition on it.
class FilterRow : public QWidget {
    Q_OBJECT

public:
    FilterRow(OpenCollection& source, const QTableView& view);

    /// Conditions that can be set without typing: those that a row's cells suggest, and none at all.
    void addOffers(QMenu& menu, std::optional<collection::Row> row);

Q_SIGNALS:
    /// What is wrong with the first box that cannot be read, and so does not filter. Empty where none is.
    void faultChanged(const QString& fault);
    /// Enter was pressed in a box.
    void entered();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void followColumns();
    void apply();
    void addOffersFor(int column, collection::Row row, QMenu& menu);

    OpenCollection& source_;
    const QTableView& view_;
    std::vector<QLineEdit*> boxes_;
};

} // namespace puzzlebench
