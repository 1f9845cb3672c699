#pragma once

#include "solvers/judge/verdict.h"

class QTemporaryDir;

namespace puzzlebench::judge {

struct Language;

/// A student's program, ready to be run on tests. It never changes, so threads share it freely.
class Program {
public:
    /// `command` is a source file, which is compiled here, or a program; either may have arguments.
    /// `companions` are files to compile with that source. Throws an InputError where the file or its
    /// compiler is missing.
    Program(const QStringList& command, const Limits& limits, Confinement confinement,
            const std::stop_token& stop, const QStringList& companions = {});
    ~Program();

    /// With the compiler's messages. Such a program cannot be run.
    const std::optional<Result>& compileError() const { return compileError_; }
    const Limits& limits() const { return limits_; }

    Result run(const Test& test, const std::stop_token& stop) const;

private:
    void compile(const QStringList& command, const QStringList& companions, const std::stop_token& stop);

    Limits limits_;
    Confinement confinement_;
    const Language* language_;
    std::unique_ptr<QTemporaryDir> build_;
    Launch launch_;
    std::optional<Result> compileError_;
};

} // namespace puzzlebench::judge
