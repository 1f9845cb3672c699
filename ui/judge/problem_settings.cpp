#include "ui/judge/problem_settings.h"

#include "solvers/judge/package.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace puzzlebench {

ProblemSettings::ProblemSettings(const Kind& kind)
    : seconds_(new QDoubleSpinBox), megabytes_(new QSpinBox), seed_(new QSpinBox) {
    const judge::Limits limits = judge::defaultLimits(kind);
    seconds_->setRange(0.1, 3600);
    seconds_->setDecimals(1);
    seconds_->setSuffix(Tr::tr(" s"));
    seconds_->setValue(limits.seconds);
    seconds_->setToolTip(Tr::tr("Processor time for each test"));
    megabytes_->setRange(1, 99'999);
    megabytes_->setSuffix(Tr::tr(" MB"));
    megabytes_->setValue(static_cast<int>(limits.bytes >> 20));
    seed_->setRange(0, 999'999'999);
    seed_->setValue(judge::defaultSeed);
    seed_->setToolTip(Tr::tr("The same seed gives the same tests"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (const auto& [box, name, title] :
         std::initializer_list<std::tuple<QAbstractSpinBox*, const char*, QString>>{
             {seconds_, "time-limit", Tr::tr("&Time limit")},
             {megabytes_, "memory", Tr::tr("&Memory")},
             {seed_, "seed", Tr::tr("S&eed")}}) {
        auto* label = new QLabel(title);
        label->setBuddy(box);
        box->setObjectName(name);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        row->addWidget(label);
        row->addWidget(box);
        row->addSpacing(8);
    }
}

Grading::Settings ProblemSettings::settings() const {
    return {{.seconds = seconds_->value(), .bytes = std::int64_t{megabytes_->value()} << 20},
            static_cast<std::uint64_t>(seed_->value())};
}

} // namespace puzzlebench
