#include "ui/collection/rows_view.h"

#include "ui/collection/rows_model.h"
#include "ui/drawing/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace puzzlebench {
namespace {

constexpr int cellPadding = 5;

/// Lets a row's note run on over the empty cells to its right. QTableView's spans would cost memory for each
/// row.
class CellPainter : public QStyledItemDelegate {
public:
    CellPainter(const OpenCollection& source, QTableView& view)
        : QStyledItemDelegate(&view), source_(source), view_(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::of(view_.window()->palette());
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const auto note = source_.table().note(source_.shown()[index.row()]);
        QString text = index.data().toString();
        auto alignment = index.data(Qt::TextAlignmentRole).value<Qt::Alignment>();
        QColor ink = index.column() == collection::Table::numberColumn ? theme.muted : theme.ink;
        QColor fill = index.row() % 2 == 0 ? theme.paper : mix(theme.paper, theme.panel, 0.6);
        QRect room = option.rect;
        if (note && index.column() >= note->column) {
            text = note->text;
            alignment = Qt::AlignLeft | Qt::AlignVCenter;
            ink = note->isFault ? theme.bad : theme.guess;
            room.setLeft(view_.columnViewportPosition(note->column));
            room.setRight(view_.horizontalHeader()->length() - view_.horizontalHeader()->offset());
        }
        if (const auto game = source_.table().games().at(source_.shown()[index.row()]);
            !note && source_.table().headings()[index.column()].type == collection::Heading::Type::Game) {
            const QColor begun = game && game->solved ? theme.good : theme.ink;
            ink = game ? begun : theme.muted;
        }
        if (selected) {
            fill = view_.hasFocus() ? theme.accent : theme.accentSoft;
            ink = view_.hasFocus() ? theme.paper : ink;
        }
        room.adjust(cellPadding, 0, -cellPadding, 0);
        painter->save();
        painter->setClipRect(option.rect);
        painter->fillRect(option.rect, fill);
        if (selected && index.column() == 0)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme.accent);
        painter->setPen(ink);
        painter->drawText(room, static_cast<int>(alignment) | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(text, Qt::ElideMiddle, room.width()));
        painter->restore();
    }

private:
    const OpenCollection& source_;
    const QTableView& view_;
};

} // namespace

RowsView::RowsView(OpenCollection& source) : source_(source) {
    setObjectName("collection-rows");
    setAccessibleName(Tr::tr("Puzzles in the file"));
    setModel(new RowsModel(source, this));
    setItemDelegate(new CellPainter(source, *this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    horizontalHeader()->setHighlightSections(false);
    for (int column = 0; column < source.table().columns(); ++column)
        setColumnWidth(column, widthFor(column));

    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &RowsView::sortBy);
    connect(horizontalHeader(), &QHeaderView::sectionDoubleClicked, this, &RowsView::sortBy);
    connect(&source, &OpenCollection::resultsArrived, viewport(), qOverload<>(&QWidget::update));
    connect(&source, &OpenCollection::resultsArrived, this, &RowsView::showColumns);
    showColumns();
    connect(&source, &OpenCollection::queryChanged, this, [this] {
        queryIsNew_ = true;
        horizontalHeader()->viewport()->update();
    });
    connect(&source, &OpenCollection::rearranged, this, [this] {
        showMark();
        if (std::exchange(queryIsNew_, false))
            scrollToTop();
        else if (!std::exchange(hasScrolled_, true))
            scrollTo(currentIndex(), PositionAtCenter);
    });
}

int RowsView::widthFor(int column) const {
    const collection::Table& table = source_.table();
    QString widest;
    if (column == collection::Table::numberColumn)
        widest = grouped(table.rows().size());
    else if (table.headings()[column].type == collection::Heading::Type::Time)
        widest = "0.999 µs";
    else if (const QByteArrayList& names = table.headings()[column].names; !names.isEmpty())
        widest = QString::fromUtf8(std::ranges::max(names, {}, &QByteArray::size)).left(15);
    else if (column == table.answerColumn() && table.hasWords(column))
        widest = "999,999,999,999";
    return std::max(fontMetrics().horizontalAdvance(table.headings()[column].label + "▾"),
                    fontMetrics().horizontalAdvance(widest) + 2) +
           2 * cellPadding;
}

void RowsView::scrollToColumn(int column) {
    const int beyond = columnViewportPosition(column) + columnWidth(column) - viewport()->width();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + std::max(0, beyond));
}

void RowsView::setPlaying(bool playing) {
    playing_ = playing;
    showColumns();
}

/// A column that is still empty would only push the others out of sight.
void RowsView::showColumns() {
    const collection::Table& table = source_.table();
    const collection::Query& query = source_.query();
    for (int column = collection::Table::puzzleColumn + 1; column < table.columns(); ++column) {
        const auto& figures = table.headings()[column].figures;
        const bool inUse = column == query.sortColumn ||
                           std::ranges::count(query.filters, column, &collection::Filter::column) > 0;
        bool wanted = playing_ || !table.games().isEmpty();
        if (figures)
            wanted = figures->column().measure || !figures->isEmpty();
        else if (column >= table.answerColumn())
            wanted = !playing_;
        if (isColumnHidden(column) == (wanted || inUse)) {
            setColumnHidden(column, !wanted && !inUse);
            fitColumns();
        }
    }
}

void RowsView::resizeEvent(QResizeEvent* event) {
    fitColumns();
    QTableView::resizeEvent(event);
}

void RowsView::fitColumns() {
    constexpr int elastic = collection::Table::puzzleColumn;
    const int others = horizontalHeader()->length() - columnWidth(elastic);
    setColumnWidth(elastic, std::max(16 * fontMetrics().averageCharWidth(), viewport()->width() - others));
}

void RowsView::sortBy(int column) {
    collection::Query query = source_.query();
    query.descending = column == query.sortColumn && !query.descending;
    query.sortColumn = column;
    source_.setQuery(std::move(query));
}

void RowsView::mark(std::optional<collection::Row> row) {
    if (std::exchange(marked_, row) != row)
        showMark();
}

void RowsView::showMark() {
    const QScopedValueRollback quietly(marking_, true);
    const auto& shown = source_.shown();
    const auto place = marked_ ? std::ranges::find(shown, *marked_) : shown.end();
    setAutoScroll(false);
    if (place == shown.end())
        clearSelection();
    else
        selectionModel()->setCurrentIndex(model()->index(static_cast<int>(place - shown.begin()), 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    setAutoScroll(true);
}

void RowsView::stepBy(int rows) {
    const int last = model()->rowCount() - 1;
    if (last < 0)
        return;
    const int across = horizontalScrollBar()->value();
    selectRow(std::clamp(currentIndex().row() + rows, 0, last));
    scrollTo(currentIndex());
    horizontalScrollBar()->setValue(across);
}

void RowsView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (marking_ || selected.isEmpty())
        return;
    marked_ = source_.shown()[selected.front().top()];
    Q_EMIT picked(*marked_);
}

QModelIndex RowsView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const int column = std::max(0, currentIndex().column());
    if (action == MoveHome || action == MoveEnd)
        return model()->index(action == MoveHome ? 0 : model()->rowCount() - 1, column);
    // The first press takes the row that the cursor is on, which may be the only one.
    if (action == MoveDown && currentIndex().isValid() && !selectionModel()->hasSelection()) {
        selectRow(currentIndex().row());
        return currentIndex();
    }
    return QTableView::moveCursor(action, modifiers);
}

} // namespace puzzlebench
