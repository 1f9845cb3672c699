#include "ui/panels/case_list.h"

#include "ui/panels/labels.h"

#include <QListWidget>
#include <QVBoxLayout>

namespace puzzlebench {

CaseList::CaseList() : heading_(plainLabel({}, "muted")), list_(new QListWidget) {
    list_->setObjectName("cases");
    list_->setAccessibleName(tr("Puzzles in the file"));
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(heading_);
    column->addWidget(list_);
    // Queued, because choosing may ask about unsaved edits, and the list is still handling its click.
    connect(
        list_, &QListWidget::itemSelectionChanged, this,
        [this] {
            if (const auto selected = list_->selectedItems(); !selected.isEmpty())
                Q_EMIT chosen(Case(cases_[list_->row(selected.front())]));
        },
        Qt::QueuedConnection);
    hide();
}

void CaseList::setCases(const QString& heading, std::vector<Case> cases) {
    constexpr int mostRowsShown = 6;
    list_->clear();
    cases_ = std::move(cases);
    heading_->setText(heading);
    for (const Case& item : cases_)
        list_->addItem(item.puzzle ? item.label : tr("%1 (invalid)").arg(item.label));
    list_->setFixedHeight(std::min(list_->count(), mostRowsShown) * list_->sizeHintForRow(0) + 10);
    setVisible(cases_.size() > 1);
}

void CaseList::markOpen(const PuzzlePtr& puzzle) {
    const QSignalBlocker silence(list_);
    const auto open = std::ranges::find(cases_, puzzle, &Case::puzzle);
    if (open == cases_.end())
        list_->clearSelection();
    else
        list_->setCurrentRow(static_cast<int>(open - cases_.begin()));
}

} // namespace puzzlebench
