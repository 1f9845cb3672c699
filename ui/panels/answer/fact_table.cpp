#include "ui/panels/answer/fact_table.h"

#include "ui/panels/labels.h"

#include <QGridLayout>

namespace puzzlebench {

FactTable::FactTable() : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(5);
    grid_->setColumnStretch(1, 1);
}

void FactTable::setFacts(const std::vector<Fact>& facts) {
    while (rows_.size() < facts.size()) {
        const int row = static_cast<int>(rows_.size());
        const auto [label, value] = rows_.emplace_back(plainLabel({}, "muted"), plainLabel());
        label->setWordWrap(false);
        value->setAlignment(Qt::AlignRight);
        grid_->addWidget(label, row, 0, Qt::AlignTop);
        grid_->addWidget(value, row, 1);
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const Fact fact = row < facts.size() ? facts[row] : Fact();
        showIfAny(*rows_[row].first, fact.label);
        showIfAny(*rows_[row].second, fact.value);
        rows_[row].second->setObjectName(fact.label);
    }
}

} // namespace puzzlebench
