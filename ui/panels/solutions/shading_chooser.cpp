#include "ui/panels/solutions/shading_chooser.h"

#include "ui/panels/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QVBoxLayout>

namespace puzzlebench {

ShadingChooser::ShadingChooser()
    : switch_(new QCheckBox), choices_(new QComboBox), refusal_(plainLabel({}, "note")) {
    refusal_->setObjectName("shade-refusal");
    switch_->setObjectName("shade");
    switch_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    choices_->setObjectName("shade-by");
    choices_->setAccessibleName(Tr::tr("What to shade by"));
    choices_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(switch_);
    column->addWidget(choices_);
    column->addWidget(refusal_);
    connect(switch_, &QCheckBox::toggled, this, &ShadingChooser::showChoices);
    const auto tell = [this] {
        Q_EMIT chosen(switch_->isChecked() ? std::optional(choices_->currentText()) : std::nullopt);
    };
    connect(switch_, &QCheckBox::clicked, this, tell);
    connect(choices_, &QComboBox::activated, this, tell);
}

void ShadingChooser::offer(const Traits& traits) {
    QStringList labels;
    for (const Trait& trait : traits.choices)
        labels.append(trait.label);
    const int before = static_cast<int>(labels.indexOf(choices_->currentText()));
    choices_->clear();
    choices_->addItems(labels);
    choices_->setCurrentIndex(std::max(0, before));
    switch_->setText(traits.offer);
    switch_->setVisible(!labels.isEmpty());
    showIfAny(*refusal_, labels.isEmpty() ? traits.offer : QString());
    setVisible(!traits.offer.isEmpty());
    showChoices();
}

void ShadingChooser::showChoice(const Trait* trait) {
    switch_->setChecked(trait != nullptr);
    if (trait)
        choices_->setCurrentText(trait->label);
}

void ShadingChooser::showChoices() {
    choices_->setVisible(switch_->isChecked() && choices_->count() > 1);
}

} // namespace puzzlebench
