#pragma once

#include <QString>

#include <stdexcept>

namespace puzzlebench {

/// A failure that is told to the user. The subclass decides the command line's exit status.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// Bad input, or a file that could not be read or written.
class InputError : public Error {
public:
    /// A line of 0 is unknown, or is left for the reader to fill in.
    explicit InputError(const QString& cause, qint64 line = 0, const QString& field = {});

    const QString& cause() const { return cause_; }
    const QString& field() const { return field_; }
    qint64 line() const { return line_; }

private:
    QString cause_;
    QString field_;
    qint64 line_;
};

/// A request that this puzzle or method cannot serve.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Ends a run early: on request, or at the end of its time or memory budget.
class Stopped : public Error {
public:
    using Error::Error;
};

/// A table would not fit the memory budget.
class MemoryLimit : public Stopped {
public:
    using Stopped::Stopped;
};

/// Two methods gave different answers.
class Disagreement : public Error {
public:
    using Error::Error;
};

} // namespace puzzlebench
