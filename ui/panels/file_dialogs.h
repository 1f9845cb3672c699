#pragma once

#include <QStringList>

class QWidget;

namespace puzzlebench {

// All begin in the folder that was last used, and give nothing where the user cancels.
QStringList askWhatToOpen(QWidget& parent);
QString askForFile(QWidget& parent, const QString& title, const QString& filter);
QString askForFolder(QWidget& parent, const QString& title);
QString askWhereToWrite(QWidget& parent, const QString& title, const QString& baseName,
                        const QString& suffix);

} // namespace puzzlebench
