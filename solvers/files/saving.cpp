#include "solvers/files/saving.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"

#include <QSaveFile>

namespace puzzlebench {

void saveBytes(const QString& path, const QByteArray& bytes) {
    savePieces(path, [&](const ByteSink& sink) { sink(bytes); });
}

void saveScratch(const QString& path, const QByteArray& bytes) {
    if (QFile file(path);
        !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        throw InputError(Tr::tr("cannot write %1: %2").arg(path, file.errorString()));
}

QByteArray loadBytes(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("cannot read %1: %2").arg(path, file.errorString()));
    return file.readAll();
}

void savePieces(const QString& path, const std::function<void(const ByteSink&)>& write) {
    QSaveFile file(path);
    const auto require = [&](bool succeeded) {
        // QSaveFile has no words for some failures, such as that of its buffer on a full disk, and errno has.
        if (!succeeded)
            throw InputError(Tr::tr("cannot write %1: %2")
                                 .arg(path, file.isOpen() ? qt_error_string() : file.errorString()));
    };
    require(file.open(QIODevice::WriteOnly));
    write([&](const QByteArray& bytes) { require(file.write(bytes) == bytes.size()); });
    // On a full disk, commit() alone can succeed and leave an empty file (QTBUG-132332).
    require(file.flush() && file.commit());
}

} // namespace puzzlebench
