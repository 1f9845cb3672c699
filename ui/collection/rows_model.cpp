#include "ui/collection/rows_model.h"

namespace puzzlebench {
namespace {

QVariant alignmentOf(const collection::Table& table, int column) {
    const bool words = column != table.answerColumn() && table.hasWords(column);
    return QVariant::fromValue(Qt::AlignVCenter | (words ? Qt::AlignLeft : Qt::AlignRight));
}

} // namespace

RowsModel::RowsModel(const OpenCollection& source, QObject* parent)
    : QAbstractTableModel(parent), source_(source) {
    connect(&source, &OpenCollection::aboutToRearrange, this, [this] { beginResetModel(); });
    connect(&source, &OpenCollection::rearranged, this, [this] { endResetModel(); });
}

int RowsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(source_.shown().size());
}

int RowsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : source_.table().columns();
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= rowCount({}))
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return textAt(index);
    case Qt::ToolTipRole:
        return tipAt(index);
    case Qt::TextAlignmentRole:
        return alignmentOf(source_.table(), index.column());
    default:
        return {};
    }
}

QString RowsModel::textAt(const QModelIndex& index) const {
    const collection::Row row = source_.shown()[index.row()];
    const auto note = source_.table().note(row);
    if (!note || index.column() < note->column)
        return source_.table().shown(row, index.column());
    return index.column() == note->column ? note->text : "";
}

QString RowsModel::tipAt(const QModelIndex& index) const {
    const collection::Table& table = source_.table();
    const collection::Row row = source_.shown()[index.row()];
    QString tip = textAt(index);
    if (const auto note = table.note(row); note && index.column() >= note->column)
        tip = note->text;
    else if (index.column() == collection::Table::numberColumn)
        tip = Tr::tr("Line %1 of the file").arg(grouped(table.rows().line(row)));
    return tip.isEmpty() ? "" : "<p>" + tip.toHtmlEscaped() + "</p>";
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount({}))
        return {};
    const QString& label = source_.table().headings()[section].label;
    const QString arrow = source_.query().descending ? "▾" : "▴";
    switch (role) {
    case Qt::DisplayRole:
        return section == source_.query().sortColumn ? label + arrow : label;
    case Qt::ToolTipRole:
        return Tr::tr("Click to sort by this column, and again to reverse.");
    case Qt::TextAlignmentRole:
        return alignmentOf(source_.table(), section);
    default:
        return {};
    }
}

} // namespace puzzlebench
