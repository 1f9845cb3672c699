#include "ui/collection/filter_row.h"

#include "ui/panels/labels.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QTableView>

#include <cmath>

namespace puzzlebench {

FilterRow::FilterRow(OpenCollection& source, const QTableView& view) : source_(source), view_(view) {
    setObjectName("collection-filters");
    for (const collection::Heading& heading : source.table().headings()) {
        auto* box = boxes_.emplace_back(new QLineEdit(this));
        box->setObjectName("filter-" + heading.label);
        box->setAccessibleName(Tr::tr("Filter by %1").arg(heading.label));
        if (heading.type == collection::Heading::Type::Puzzle || !heading.names.isEmpty()) {
            box->setPlaceholderText(heading.names.isEmpty() ? Tr::tr("any text") : Tr::tr("any"));
            box->setToolTip(Tr::tr("Shows the rows that hold this text."));
        } else if (heading.type == collection::Heading::Type::Played) {
            box->setPlaceholderText(Tr::tr("any"));
            box->setAlignment(Qt::AlignRight);
            box->setToolTip(Tr::tr("Minutes and seconds: >5:00, 2:30-10:00"));
        } else {
            box->setPlaceholderText(Tr::tr("any"));
            box->setAlignment(Qt::AlignRight);
            box->setToolTip(heading.type == collection::Heading::Type::Time
                                ? Tr::tr("A time with its unit: >5 ms, 10-20 us, 2 s+")
                                : Tr::tr("A number or a range: 17, >100, 20-25, !=1"));
        }
        for (const collection::Filter& filter : source.query().filters)
            if (filter.column() == std::ssize(boxes_) - 1) {
                box->setText(filter.text());
                setRole(*box, "filled");
            }
        connect(box, &QLineEdit::textChanged, this, &FilterRow::apply);
        connect(box, &QLineEdit::returnPressed, this, &FilterRow::entered);
    }
    setFocusProxy(boxes_[collection::Table::puzzleColumn]);
    setFixedHeight(fontMetrics().height() + 10);
    connect(view.horizontalHeader(), &QHeaderView::sectionResized, this, &FilterRow::followColumns);
    connect(view.horizontalScrollBar(), &QScrollBar::valueChanged, this, &FilterRow::followColumns);
}

void FilterRow::resizeEvent(QResizeEvent* /*event*/) {
    followColumns();
}

void FilterRow::followColumns() {
    for (int column = 0; column < std::ssize(boxes_); ++column) {
        boxes_[column]->setGeometry(view_.columnViewportPosition(column) + 1, 0,
                                    view_.columnWidth(column) - 2, height());
        boxes_[column]->setHidden(view_.columnWidth(column) == 0);
    }
}

void FilterRow::apply() {
    collection::Query query = source_.query();
    query.filters.clear();
    QStringList faults;
    for (int column = 0; column < std::ssize(boxes_); ++column) {
        QLineEdit& box = *boxes_[column];
        const bool filled = !box.text().trimmed().isEmpty();
        try {
            if (filled)
                query.filters.emplace_back(source_.table(), column, box.text());
            setRole(box, filled ? "filled" : "");
        } catch (const InputError& error) {
            faults.append(asSentence(error.message()));
            setRole(box, "bad");
        }
    }
    source_.setQuery(std::move(query));
    Q_EMIT faultChanged(faults.value(0));
}

void FilterRow::addOffers(QMenu& menu, std::optional<collection::Row> row) {
    for (int column = collection::Table::puzzleColumn + 1; row && column < std::ssize(boxes_); ++column)
        if (!view_.isColumnHidden(column))
            addOffersFor(column, *row, menu);
    menu.addSeparator();
    menu.addAction(Tr::tr("&Clear the Filters"), this,
                   [this] { std::ranges::for_each(boxes_, &QLineEdit::clear); })
        ->setEnabled(
            std::ranges::any_of(boxes_, [](const QLineEdit* box) { return !box->text().isEmpty(); }));
}

void FilterRow::addOffersFor(int column, collection::Row row, QMenu& menu) {
    const collection::Table& table = source_.table();
    const std::optional<double> number = table.number(row, column);
    if (!number || !std::isfinite(*number))
        return;
    const QString shown = table.shown(row, column);
    const bool verbatim = column != table.answerColumn();
    const QString value = verbatim ? shown : QString::number(*number, 'f', 0);
    QMenu* offers = menu.addMenu(Tr::tr("Filter by %1").arg(table.headings()[column].label));
    const std::initializer_list<std::pair<QString, QString>> relations{{"", Tr::tr("Only %1")},
                                                                       {"!=", Tr::tr("All but %1")},
                                                                       {">=", Tr::tr("At Least %1")},
                                                                       {"<=", Tr::tr("At Most %1")}};
    for (const auto& [relation, wording] : relations)
        if (relation.isEmpty() || table.headings()[column].names.isEmpty())
            offers->addAction(wording.arg(shown), this,
                              [box = boxes_[column], text = relation + value] { box->setText(text); });
}

} // namespace puzzlebench
