#pragma once

#include "solvers/core/solve.h"

namespace puzzlebench::testing {

/// The classic instance with some fields changed.
PuzzlePtr make(const QString& id, const QJsonObject& fields = {});

/// Why the fields are refused; empty where they are not.
QString refusalOf(const QString& id, const QJsonObject& fields);

/// What `solve` prints.
QByteArray answerOf(const Puzzle& puzzle, const QString& method = automaticMethod);

/// What `list` prints.
QStringList listOf(const Puzzle& puzzle, const QString& method = automaticMethod);

/// Where a method's answer, count or set of solutions differs from the textbook method's; empty if nowhere.
/// Brute force is left out.
QString disagreementOn(const Puzzle& puzzle);

/// Empty where the file cannot be read.
QByteArray contentOf(const QString& path);

struct Run {
    int status = 0;
    QString output;
    QString messages;
};

/// Runs the command line in this process, with the input in a file.
Run runCli(const QStringList& arguments, const std::optional<QByteArray>& input = std::nullopt);

/// What `solve` does instead of refusing the input with this in its message; empty where it does so.
QString missedRefusal(const QString& id, const QByteArray& input, const QString& message);

} // namespace puzzlebench::testing
