#pragma once

#include "solvers/judge/sandbox.h"
#include "solvers/judge/test_set.h"

namespace puzzlebench::judge {

/// The problem's own time, and 256 MB.
Limits defaultLimits(const Kind& kind);

/// For students, in plain text: the task, the input, the output and the limits.
QString statementOf(const Kind& kind, const Limits& limits);

/// The input and the output of the classic instance, under headings.
QString sampleOf(const Kind& kind);

/// Throws an InputError unless a package may be written there: old tests must not stay among new ones, and
/// nothing of the user's may be overwritten.
void requireEmptyFolder(const QString& folder);

/// Writes a problem package in the "legacy" version of the Kattis format. Throws an InputError.
void writePackage(const Kind& kind, std::span<const Test> tests, const Limits& limits, const QString& folder);

} // namespace puzzlebench::judge
