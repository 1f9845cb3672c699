#pragma once

#include "ui/workspace/open_collection.h"

#include <QAbstractTableModel>

namespace puzzlebench {

/// The rows shown. It holds nothing: a cell is worded when it is asked for.
class RowsModel : public QAbstractTableModel {
public:
    RowsModel(const OpenCollection& source, QObject* parent);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textAt(const QModelIndex& index) const;
    QString tipAt(const QModelIndex& index) const;

    const OpenCollection& source_;
};

} // namespace puzzlebench
