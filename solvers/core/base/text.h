#pragma once

#include <QCoreApplication>

#include <concepts>
#include <cstdint>

namespace puzzlebench {

/// All text for people goes through here, so that lupdate finds it under one context.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Workbench)

public:
    /// For a count that may not fit an int. The text is in the plural, and resources/english.ts has its
    /// singular.
    static QString tr(const char* text, const char* comment, std::integral auto count) {
        return withLargeCount(text, comment, static_cast<std::int64_t>(count));
    }
    /// Marks text that is looked up later.
    static constexpr const char* noop(const char* text) { return text; }

private:
    static QString withLargeCount(const char* text, const char* comment, std::int64_t count);
};

/// "1,234,567", for people. What scripts read is never grouped.
QString grouped(const QString& digits);
QString grouped(std::int64_t number);

/// Its length as every limit counts it: a character outside the Basic Multilingual Plane is one, not two.
qsizetype characterCount(QStringView text);

/// With a replacement character for each that a terminal would obey, or that XML cannot hold.
QString printable(QString text);

/// Users' text inside a message: in quotes, and cut short where it is long.
QString quoted(QStringView text);

/// A message as the window shows it: with a capital letter and a full stop.
QString asSentence(QString message);

/// "about 3 min", or just "years".
QString roughTime(double seconds);

/// "about 3 min", at the pace so far. Empty until there is enough to go by.
QString timeLeft(double secondsSpent, double shareDone);

/// "r2c5", from a row and a column that count from 0.
QString cellName(int row, int column);

} // namespace puzzlebench
