#pragma once

// Online judges' input that is nothing but whole numbers. Spaces, commas, semicolons, quotes and brackets
// all separate them; a title above, empty rows and lines that begin with # are skipped.

#include "solvers/core/model/format.h"

#include <QByteArray>

#include <span>

namespace puzzlebench {

/// The numbers near the start of an input, line by line.
struct NumberLines {
    std::vector<std::vector<qint64>> lines;
    /// The input ends with these.
    bool whole = false;
};

/// No lines where the input holds anything but a title and plainly written numbers.
NumberLines peekNumberLines(TextSource& source);

/// The start of an input that gives a count, then that many values.
struct CountedList {
    qint64 count = 0;
    std::vector<qint64> firstValues;
};

std::optional<CountedList> peekCountedList(TextSource& source);

/// A count, then that many values for the field, over any number of lines. There may be several lists where
/// each count and each list of values has a line to itself.
void readCountedLists(TextSource& source, const Field& field, const EntrySink& sink);

/// One line for each field, in this order.
void readLineForEach(TextSource& source, const std::vector<Field>& fields, const EntrySink& sink);

/// Gives the next number of an input, which belongs to this field and must lie in this range.
using TakeNumber = std::function<qint64(const QString& field, qint64 least, qint64 most)>;

/// The format `judge` of a puzzle whose input is a few numbers. `read` takes them in order and returns the
/// fields.
Format judgeFormatOfNumbers(const std::function<QJsonObject(const TakeNumber&)>& read,
                            std::function<QByteArray(const Puzzle&)> write);

/// Appends the number, after a space unless it is the first.
void appendNumber(QByteArray& text, qint64 number);

QByteArray writeNumberLine(std::span<const qint64> numbers);
QByteArray writeCountedList(std::span<const qint64> numbers);

} // namespace puzzlebench
