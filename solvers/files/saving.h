#pragma once

#include <QString>

namespace puzzlebench {

/// Every file that the product writes goes through here. On any failure it throws an InputError and leaves
/// the old file whole.
void saveBytes(const QString& path, const QByteArray& bytes);

} // namespace puzzlebench
