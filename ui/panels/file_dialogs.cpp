#include "ui/panels/file_dialogs.h"

#include "solvers/core/base/text.h"

#include <QFileDialog>
#include <QSettings>

namespace puzzlebench {
namespace {

QStringList runDialog(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue("folder", QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles();
}

QString lastFolder() {
    return QSettings().value("folder").toString();
}

} // namespace

QStringList askWhatToOpen(QWidget& parent) {
    QFileDialog dialog(&parent, Tr::tr("Open"), lastFolder(),
                       Tr::tr("All files (*);;Saved puzzles (*.puzzle)"));
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return runDialog(dialog);
}

QString askForFile(QWidget& parent, const QString& title, const QString& filter) {
    QFileDialog dialog(&parent, title, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runDialog(dialog).value(0);
}

QString askForFolder(QWidget& parent, const QString& title) {
    QFileDialog dialog(&parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    return runDialog(dialog).value(0);
}

QString askWhereToWrite(QWidget& parent, const QString& title, const QString& baseName,
                        const QString& suffix) {
    QFileDialog dialog(&parent, title, lastFolder(), "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(baseName + '.' + suffix);
    return runDialog(dialog).value(0);
}

} // namespace puzzlebench
