#include "ui/shell/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>

namespace puzzlebench {

void installTranslation(const QLocale& locale) {
    auto* own = new QTranslator(QCoreApplication::instance());
    const QStringList folders = QStandardPaths::locateAll(
        QStandardPaths::GenericDataLocation, "puzzlebench/translations", QStandardPaths::LocateDirectory);
    if (std::ranges::none_of(folders,
                             [&](const QString& folder) { return own->load(locale, "", "", folder); }))
        return;
    QLocale::setDefault(locale);
    QCoreApplication::installTranslator(own);
    auto* qt = new QTranslator(own);
    if (qt->load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace puzzlebench
