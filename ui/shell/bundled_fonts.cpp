#include "ui/shell/bundled_fonts.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>

namespace puzzlebench {

void addBundledFonts() {
    const QFileInfoList files =
        QDir(QApplication::applicationDirPath() + "/../share/puzzlebench/fonts").entryInfoList({"*.ttf"});
    if (files.isEmpty())
        return;
    const bool hasOwn = !QFontDatabase::families().isEmpty();
    for (const QFileInfo& file : files)
        QFontDatabase::addApplicationFont(file.filePath());
    if (hasOwn)
        return;
    QFont::insertSubstitution("monospace", "DejaVu Sans Mono");
    QApplication::setFont(QFont("DejaVu Sans"));
}

} // namespace puzzlebench
