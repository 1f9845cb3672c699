#pragma once

#include <QString>

#include <functional>

namespace puzzlebench {

/// Every file that the product writes goes through here. On any failure it throws an InputError and leaves
/// the old file whole.
void saveBytes(const QString& path, const QByteArray& bytes);

/// For a temporary file, which need not wait for the disk.
void saveScratch(const QString& path, const QByteArray& bytes);

/// A whole file that is known to be small. Throws an InputError.
QByteArray loadBytes(const QString& path);

using ByteSink = std::function<void(const QByteArray&)>;

/// The same for a file that `write` hands over a piece at a time. Where that throws, the old file stays too.
void savePieces(const QString& path, const std::function<void(const ByteSink&)>& write);

} // namespace puzzlebench
