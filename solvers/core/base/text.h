#pragma once

#include <QString>

#include <cstdint>

namespace puzzlebench {

/// Marks text that people read, outside a QObject.
QString tr(const char* text);

/// "1,234,567", for people. What scripts read is never grouped.
QString grouped(const QString& digits);
QString grouped(std::int64_t number);

/// "1 tile", "12 tiles".
QString counted(std::int64_t number, const char* one, const char* many);

/// Its length as every limit counts it: a character outside the Basic Multilingual Plane is one, not two.
qsizetype characterCount(QStringView text);

/// With a replacement character for each that a terminal would obey, or that XML cannot hold.
QString printable(QString text);

/// Users' text inside a message: in quotes, and cut short where it is long.
QString quoted(QStringView text);

/// A message as the window shows it: with a capital letter and a full stop.
QString asSentence(QString message);

/// "about 3 min", at the pace so far. Empty until there is enough to go by.
QString timeLeft(double secondsSpent, double shareDone);

/// "r2c5", from a row and a column that count from 0.
QString cellName(int row, int column);

} // namespace puzzlebench
