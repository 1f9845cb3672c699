#include "ui/judge/worksheet_dialog.h"

#include "ui/judge/worksheet.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace puzzlebench {

WorksheetDialog::WorksheetDialog(QWidget& parent, const View& view)
    : ExportDialog(parent, Tr::tr("Worksheet"),
                   Tr::tr("A PDF of different exercises to solve by hand, with an answer key. The same set "
                          "number gives the same exercises again.")),
      view_(view),
      title_(new QLineEdit(view.kind->heading)),
      exercises_(new QSpinBox),
      size_(new QComboBox),
      seed_(new QSpinBox) {
    exercises_->setObjectName("exercises");
    exercises_->setRange(1, 120);
    exercises_->setValue(WorksheetOptions().exercises);
    size_->addItem(Tr::tr("Small"), 3);
    size_->addItem(Tr::tr("Medium"), 5);
    size_->addItem(Tr::tr("Large"), 7);
    size_->setCurrentIndex(1);
    seed_->setRange(1, 999'999);
    for (QSpinBox* box : {exercises_, seed_})
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    form().addRow(Tr::tr("Title"), title_);
    form().addRow(Tr::tr("Exercises"), exercises_);
    form().addRow(Tr::tr("Size"), size_);
    form().addRow(Tr::tr("Set number"), seed_);
}

ExportDialog::File WorksheetDialog::chosenFile() const {
    const WorksheetOptions options{title_->text(), exercises_->value(), size_->currentData().toInt(),
                                   static_cast<std::uint64_t>(seed_->value())};
    return {view_.kind->id + "-worksheet", "pdf",
            [&view = view_, options](const ByteSink& sink, RunControl& control) {
                return writeWorksheet(view, options, sink, control);
            }};
}

} // namespace puzzlebench
