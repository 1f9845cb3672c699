#include "ui/collection/collection_panel.h"

#include "ui/collection/filter_row.h"
#include "ui/collection/progress_strip.h"
#include "ui/collection/rows_view.h"
#include "ui/panels/icon_button.h"
#include "ui/panels/labels.h"

#include <QCheckBox>
#include <QMenu>
#include <QVBoxLayout>

namespace puzzlebench {
namespace {

QToolButton* textButton(const QString& text) {
    auto* button = new QToolButton;
    button->setText(text);
    return button;
}

} // namespace

CollectionPanel::CollectionPanel(OpenCollection& source, std::function<QString()> method)
    : method_(std::move(method)),
      source_(source),
      view_(new RowsView(source_)),
      filters_(new FilterRow(source_, *view_)),
      count_(plainLabel({}, "muted")),
      report_(plainLabel(Tr::tr("Click a row to open it, a heading to sort. Right-click a row for filters."),
                         "muted")),
      progress_(new ProgressStrip(ProgressStrip::Unit::Rows)) {
    setObjectName("collection");
    setFocusProxy(view_);
    report_->setObjectName("report");
    for (QWidget* line : std::initializer_list<QWidget*>{report_, progress_})
        line->setMinimumHeight(fontMetrics().height() + 8); // so that the table stays put as they take turns
    auto* filterFault = plainLabel({}, "bad");
    filterFault->setObjectName("filter-error");
    filterFault->hide();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 6, 4);
    column->setSpacing(4);
    column->addLayout(makeTopRow());
    column->addLayout(makeTaskRow());
    column->addWidget(filters_);
    column->addWidget(view_, 1);
    column->addWidget(filterFault);
    column->addLayout(makeCountRow());
    column->addWidget(report_);
    column->addWidget(progress_);

    connect(filters_, &FilterRow::faultChanged, this,
            [filterFault](const QString& fault) { showIfAny(*filterFault, fault); });
    connect(filters_, &FilterRow::entered, view_, qOverload<>(&QWidget::setFocus));
    connect(view_, &RowsView::picked, &source_, &OpenCollection::openRow);
    connect(view_, &RowsView::activated, this, &CollectionPanel::boardRequested);
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &RowsView::customContextMenuRequested, this, [this](const QPoint& place) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillFilterMenu(*menu);
        menu->popup(view_->viewport()->mapToGlobal(place));
    });
    connectTasks();
    showCount();
}

std::vector<CollectionPanel::Task> CollectionPanel::tasks() {
    std::vector<Task> all{{Tr::tr("Solve All"), [this] { solveAll(); }}};
    for (int column = 0; column < source_.table().columns(); ++column)
        if (const auto& figures = source_.table().headings()[column].figures;
            figures && !figures->column().action.isEmpty())
            all.push_back({figures->column().action, [this, column] {
                               source_.measureAll(column);
                               view_->scrollToColumn(column);
                           }});
    return all;
}

QLayout* CollectionPanel::makeTopRow() {
    auto* title = plainLabel(source_.name(), "strong");
    title->setObjectName("collection-name");
    title->setWordWrap(false);
    title->setToolTip("<nobr>" + source_.name().toHtmlEscaped());
    auto* row = new QHBoxLayout;
    row->addWidget(title, 1);
    auto* hiding = new IconButton("close", Tr::tr("Hide the table"));
    hiding->setObjectName("hide-table");
    connect(hiding, &QToolButton::clicked, this, &CollectionPanel::hideRequested);
    row->addWidget(hiding);
    return row;
}

QLayout* CollectionPanel::makeTaskRow() {
    auto* row = new QHBoxLayout;
    const auto addWhileIdle = [&](QToolButton* button) {
        row->addWidget(button);
        connect(this, &CollectionPanel::busyChanged, button, [this, button] {
            if (button->hasFocus() && source_.isBusy())
                view_->setFocus();
            button->setEnabled(!source_.isBusy());
        });
    };
    for (const Task& task : tasks()) {
        QToolButton* button = textButton(task.label);
        connect(button, &QToolButton::clicked, this, task.start);
        addWhileIdle(button);
        solving_ = solving_ ? solving_ : button;
    }
    QToolButton* exporting = textButton(Tr::tr("Export Rows"));
    exporting->setPopupMode(QToolButton::InstantPopup);
    exporting->setMenu(new QMenu(exporting));
    fillExportMenu(*exporting->menu());
    addWhileIdle(exporting);
    row->addStretch();
    return row;
}

QLayout* CollectionPanel::makeCountRow() {
    count_->setObjectName("row-count");
    connect(&source_, &OpenCollection::queryChanged, this, &CollectionPanel::showCount);
    connect(&source_, &OpenCollection::rearranged, this, &CollectionPanel::showCount);
    auto* row = new QHBoxLayout;
    row->addWidget(count_, 1);
    if (const collection::Row faults = source_.table().rows().faults(); faults > 0) {
        auto* invalid = new QCheckBox(Tr::tr("Only the %1 invalid").arg(grouped(faults)));
        invalid->setObjectName("only-invalid");
        invalid->setChecked(source_.query().onlyInvalid);
        connect(invalid, &QCheckBox::toggled, this, [this](bool only) {
            collection::Query query = source_.query();
            query.onlyInvalid = only;
            source_.setQuery(std::move(query));
        });
        row->addWidget(invalid);
    }
    return row;
}

void CollectionPanel::connectTasks() {
    connect(progress_, &ProgressStrip::stopRequested, &source_, &OpenCollection::stop);
    connect(&source_, &OpenCollection::taskBegan, this,
            [this](const QString& doing, const std::shared_ptr<const collection::Progress>& progress) {
                report_->hide();
                progress_->follow(doing, progress);
                Q_EMIT busyChanged();
            });
    connect(&source_, &OpenCollection::taskEnded, this, [this](const QString& report, bool failed) {
        progress_->finish();
        setRole(*report_, failed ? "bad" : "");
        showIfAny(*report_, report);
        Q_EMIT busyChanged();
    });
}

void CollectionPanel::showCount() {
    const collection::Query& query = source_.query();
    const QString all = Tr::tr("%Ln rows", nullptr, source_.table().rows().size());
    if (source_.isArranging())
        count_->setText(Tr::tr("Arranging %1…").arg(all));
    else if (query.filters.empty() && !query.onlyInvalid)
        count_->setText(all);
    else
        count_->setText(Tr::tr("%1 of %2 shown").arg(grouped(std::ssize(source_.shown())), all) +
                        (source_.shown().empty() && query.followsResults(source_.table())
                             ? Tr::tr(". An empty cell meets no filter.")
                             : ""));
}

void CollectionPanel::markOpen(const PuzzlePtr& puzzle) {
    const std::optional<collection::Row> row = source_.rowOf(puzzle);
    if (!source_.isOpeningRow()) // or the user has moved on already
        view_->mark(row);
}

void CollectionPanel::stepBy(int rows) {
    view_->stepBy(rows);
}

void CollectionPanel::setPlaying(bool playing) {
    solving_->setHidden(playing);
    view_->setPlaying(playing);
}

void CollectionPanel::solveAll() {
    if (!source_.isBusy())
        source_.solveAll(method_());
    view_->scrollToColumn(source_.table().answerColumn());
}

void CollectionPanel::focusFilters() {
    filters_->setFocus();
}

void CollectionPanel::fillSortMenu(QMenu& menu) {
    const auto add = [&](const QString& label, int column, bool descending, bool checked) {
        QAction* action = menu.addAction(label, this, [this, column, descending] {
            collection::Query query = source_.query();
            query.sortColumn = column;
            query.descending = descending;
            source_.setQuery(std::move(query));
        });
        action->setCheckable(true);
        action->setChecked(checked);
    };
    const collection::Query& query = source_.query();
    for (int column = 0; column < source_.table().columns(); ++column)
        add(source_.table().headings()[column].label, column, query.descending, column == query.sortColumn);
    menu.addSeparator();
    add(Tr::tr("&Largest First"), query.sortColumn, !query.descending, query.descending);
}

void CollectionPanel::fillFilterMenu(QMenu& menu) {
    const QModelIndex current = view_->currentIndex();
    filters_->addOffers(menu,
                        current.isValid() ? std::optional(source_.shown()[current.row()]) : std::nullopt);
}

void CollectionPanel::fillExportMenu(QMenu& menu) {
    for (const RowExport& form : source_.exports())
        menu.addAction(form.label + "…", this, [this, form] { Q_EMIT exportRequested(form); });
}

} // namespace puzzlebench
