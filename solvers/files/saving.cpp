#include "solvers/files/saving.h"

#include "solvers/core/errors.h"
#include "solvers/core/text.h"

#include <QSaveFile>

namespace puzzlebench {

void saveBytes(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // On a full disk, commit() alone can succeed and leave an empty file (QTBUG-132332).
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        throw InputError(tr("cannot write %1: %2").arg(path, file.errorString()));
}

} // namespace puzzlebench
