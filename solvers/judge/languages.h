#pragma once

#include "solvers/judge/sandbox.h"

namespace puzzlebench::judge {

/// How a source file becomes a running program.
struct Language {
    QString name;
    QStringList suffixes;
    /// What the source is called in the folder where it is compiled.
    std::function<QString(const QByteArray& source)> fileName;
    /// The name of that file follows it.
    QStringList compile;
    /// For the folder that holds what the compiler has made. Empty where that has nothing to start.
    std::function<QStringList(const QString& folder, const Limits&)> run;
    /// What a virtual machine takes beside the program's own memory, and its status when that runs out.
    std::int64_t overheadBytes = 0;
    std::optional<int> outOfMemoryStatus;
};

/// By the file's suffix; null for any other file.
const Language* languageOf(const QString& path);

/// Such as "*.c", for a file dialog.
QStringList sourcePatterns();

} // namespace puzzlebench::judge
