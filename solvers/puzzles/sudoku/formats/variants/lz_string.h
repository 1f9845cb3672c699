#pragma once

#include <QString>

#include <optional>

namespace puzzlebench::sudoku {

// The compression of the library lz-string, in the base 64 that links carry.

QString compressLz(QStringView text);

/// Takes the flavour for URIs too, and ignores whatever follows the end. Empty where the payload is damaged
/// or cut off. It throws an InputError where the text would be longer than `longest`.
std::optional<QString> expandLz(QStringView payload, qsizetype longest);

} // namespace puzzlebench::sudoku
