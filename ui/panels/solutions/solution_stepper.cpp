#include "ui/panels/solutions/solution_stepper.h"

#include "ui/panels/icon_button.h"
#include "ui/panels/labels.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace puzzlebench {

SolutionStepper::SolutionStepper(const QString& heading, int pageSize)
    : previous_(new IconButton("previous", Tr::tr("Previous solution"))),
      next_(new IconButton("next", Tr::tr("Next solution"))),
      previousPage_(new IconButton("previous-page", Tr::tr("Previous page"))),
      nextPage_(new IconButton("next-page", Tr::tr("Next page"))),
      number_(new QLineEdit),
      random_(new QPushButton(Tr::tr("Random"))),
      total_(plainLabel({}, "muted")) {
    number_->setObjectName("solution-number");
    number_->setAccessibleName(Tr::tr("Solution number"));
    number_->setAlignment(Qt::AlignCenter);
    number_->setMaxLength(std::numeric_limits<int>::max());
    number_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    total_->setObjectName("solution-total");
    random_->setObjectName("random-solution");
    random_->setToolTip(Tr::tr("Go to a solution drawn uniformly from all"));
    connect(previous_, &IconButton::clicked, this, [this] { Q_EMIT stepped(-1); });
    connect(next_, &IconButton::clicked, this, [this] { Q_EMIT stepped(1); });
    connect(previousPage_, &IconButton::clicked, this, [this, pageSize] { Q_EMIT stepped(-pageSize); });
    connect(nextPage_, &IconButton::clicked, this, [this, pageSize] { Q_EMIT stepped(pageSize); });
    connect(number_, &QLineEdit::returnPressed, this, [this] { Q_EMIT typed(number_->text()); });
    connect(random_, &QPushButton::clicked, this, &SolutionStepper::randomWanted);
    arrange(heading);
}

void SolutionStepper::arrange(const QString& heading) {
    auto* top = new QHBoxLayout;
    top->setSpacing(4);
    top->addWidget(plainLabel(heading, "strong"), 1);
    for (QWidget* part : std::initializer_list<QWidget*>{previousPage_, nextPage_, random_})
        top->addWidget(part);
    auto* stepper = new QHBoxLayout;
    stepper->setSpacing(4);
    stepper->addWidget(previous_);
    stepper->addWidget(number_, 1);
    stepper->addWidget(next_);
    stepper->addWidget(total_, 1);
    auto* controls = new QVBoxLayout(this);
    controls->setContentsMargins({});
    controls->addLayout(top);
    controls->addLayout(stepper);
}

void SolutionStepper::showPosition(const BigInt& current, int lowest, const BigInt& known,
                                   bool knownExactly) {
    number_->setText(toText(current));
    total_->setText((knownExactly ? Tr::tr("of %1") : Tr::tr("of %1 or more")).arg(brief(known, 9)));
    for (IconButton* back : {previous_, previousPage_})
        back->setEnabled(current > lowest);
    for (IconButton* forward : {next_, nextPage_})
        forward->setEnabled(current < known || !knownExactly);
    random_->setEnabled(knownExactly && known > 1);
}

void SolutionStepper::showNoNumber() {
    number_->clear();
}

} // namespace puzzlebench
