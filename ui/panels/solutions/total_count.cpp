#include "ui/panels/solutions/total_count.h"

#include "ui/panels/labels.h"

#include <QBoxLayout>
#include <QPushButton>

namespace puzzlebench {

TotalCount::TotalCount(SolutionPager& pager)
    : pager_(pager), count_(new QPushButton(Tr::tr("Count All"))), text_(plainLabel({}, "note")) {
    count_->setObjectName("count-all");
    count_->setToolTip(Tr::tr("Count every solution, however long that takes. Esc stops."));
    text_->setObjectName("exact-total");
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(count_, 0, Qt::AlignLeft);
    row->addWidget(text_, 1);

    whileCounting_.setInterval(250);
    connect(&whileCounting_, &QTimer::timeout, this, &TotalCount::refresh);
    connect(count_, &QPushButton::clicked, &pager_, &SolutionPager::countAll);
    connect(&pager_, &SolutionPager::countChanged, this, &TotalCount::refresh);
    connect(&pager_, &SolutionPager::moved, this, &TotalCount::refresh);
    hide();
}

void TotalCount::refresh() {
    const std::optional<double> share = pager_.shareCounted();
    const bool isAbridged =
        pager_.wasCutShort() && pager_.isKnownExactly() && pager_.known() >= 1'000'000'000;
    share ? whileCounting_.start() : whileCounting_.stop();
    count_->setVisible(!share && !pager_.isKnownExactly());
    if (share)
        text_->setText(Tr::tr("Counting: %1%").arg(100 * *share, 0, 'f', 1));
    else
        text_->setText(isAbridged ? Tr::tr("Exactly %1 solutions").arg(brief(pager_.known(), 40)) : "");
    setVisible(isAbridged || !pager_.isKnownExactly());
}

} // namespace puzzlebench
