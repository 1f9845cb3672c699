#include "ui/collection/progress_strip.h"

#include "solvers/collection/table.h"
#include "ui/panels/labels.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace puzzlebench {
namespace {

constexpr int barSteps = 1000;

} // namespace

ProgressStrip::ProgressStrip(Unit unit) : unit_(unit), text_(plainLabel()), bar_(new QProgressBar) {
    text_->setObjectName("progress");
    text_->setWordWrap(false);
    bar_->setRange(0, barSteps);
    bar_->setTextVisible(false);
    bar_->setFixedWidth(90);
    bar_->setAccessibleName(Tr::tr("Share done"));
    auto* stop = new QToolButton;
    stop->setObjectName("stop-task");
    stop->setText(Tr::tr("Stop"));
    stop->setStyleSheet("padding: 0 4px;");
    connect(stop, &QToolButton::clicked, this, &ProgressStrip::stopRequested);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(text_, 1);
    row->addWidget(bar_);
    row->addWidget(stop);
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, &ProgressStrip::refresh);
    hide();
}

void ProgressStrip::follow(const QString& doing, std::shared_ptr<const collection::Progress> progress) {
    doing_ = doing;
    progress_ = std::move(progress);
    running_.start();
    ticker_.start();
    refresh();
    show();
}

void ProgressStrip::finish() {
    ticker_.stop();
    hide();
}

void ProgressStrip::refresh() {
    const std::int64_t total = progress_->total;
    const std::int64_t done = std::min<std::int64_t>(progress_->done, total);
    bar_->setValue(total > 0 ? static_cast<int>(done * barSteps / total) : 0);
    text_->setText(total > 0 ? doing_ + ": " + wording(done, total) : doing_ + "…");
}

QString ProgressStrip::wording(std::int64_t done, std::int64_t total) const {
    if (const double allowance = progress_->allowance; allowance > 0)
        return Tr::tr("%1 left, now given %2 each")
            .arg(Tr::tr("%Ln slow puzzles", nullptr, total - done), collection::shownTime(allowance * 1e9));
    const QString share = unit_ == Unit::Rows ? Tr::tr("%1 of %2").arg(grouped(done), grouped(total))
                                              : QString::number(100 * done / total) + '%';
    const QString left = timeLeft(static_cast<double>(running_.elapsed()) / 1000,
                                  static_cast<double>(done) / static_cast<double>(total));
    return left.isEmpty() ? share : Tr::tr("%1, %2 left").arg(share, left);
}

} // namespace puzzlebench
