#include "ui/panels/export_dialog.h"

#include "ui/panels/file_dialogs.h"
#include "ui/panels/labels.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>

namespace puzzlebench {

ExportDialog::ExportDialog(QWidget& parent, const QString& title, const QString& introduction)
    : QDialog(&parent), form_(new QFormLayout), share_(new QProgressBar), status_(plainLabel()) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(460);
    status_->setObjectName("export-status");
    status_->setMinimumHeight(2 * fontMetrics().height() + 4);
    share_->setTextVisible(false);
    share_->setAccessibleName(Tr::tr("Share done"));
    share_->hide();
    auto* buttons = new QDialogButtonBox;
    save_ = buttons->addButton(Tr::tr("Save…"), QDialogButtonBox::AcceptRole);
    close_ = buttons->addButton(Tr::tr("Close"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    progress_.callOnTimeout(this, [this] { share_->setValue(qRound(writing_.share() * 100)); });

    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(plainLabel(introduction, "muted"));
    column->addLayout(form_);
    for (QWidget* part : std::initializer_list<QWidget*>{share_, status_, buttons})
        column->addWidget(part);
}

void ExportDialog::save() {
    const File file = chosenFile();
    const QString path = askWhereToWrite(*this, windowTitle(), file.baseName, file.suffix);
    if (path.isEmpty())
        return;
    writing_.start(
        [file, path](RunControl& control) {
            QString note;
            savePieces(path, [&](const ByteSink& sink) {
                note = file.write(sink, control);
                if (control.stopToken().stop_requested())
                    throw Stopped(Tr::tr("stopped"));
            });
            return note;
        },
        [this, path](const QString& note) {
            showEnd((Tr::tr("Saved %1.").arg(QFileInfo(path).fileName()) + ' ' + asSentence(note)).trimmed(),
                    "good");
        },
        [this](const Error& error) {
            showEnd(Tr::tr("Nothing was saved. %1").arg(asSentence(error.message())), "bad");
        });
    status_->clear();
    share_->show();
    save_->setEnabled(false);
    close_->setText(Tr::tr("Stop"));
    progress_.start(100);
}

void ExportDialog::showEnd(const QString& message, const char* role) {
    progress_.stop();
    share_->hide();
    save_->setEnabled(true);
    close_->setText(Tr::tr("Close"));
    close_->setFocus();
    status_->setText(message);
    setRole(*status_, role);
}

} // namespace puzzlebench
