#include "solvers/core/base/errors.h"

#include "solvers/core/base/text.h"

namespace puzzlebench {
namespace {

QString withPlace(const QString& cause, qint64 line, const QString& field) {
    QString place;
    if (line > 0)
        place += Tr::tr("line %1: ").arg(line);
    if (!field.isEmpty())
        place += field + ": ";
    return place + cause;
}

} // namespace

InputError::InputError(const QString& cause, qint64 line, const QString& field)
    : Error(withPlace(cause, line, field)), cause_(cause), field_(field), line_(line) {}

} // namespace puzzlebench
