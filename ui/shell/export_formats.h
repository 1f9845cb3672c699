#pragma once

#include "solvers/files/report.h"
#include "ui/drawing/painter.h"

#include <span>

namespace puzzlebench {

/// A kind of file that can be exported: a picture of the board, or a report of the answer.
struct ExportFormat {
    const char* suffix;
    const char* name;
    const char* mimeType;
    QByteArray (*draw)(const Painter&, const Scene&) = nullptr;
    BigInt (*write)(const Report&, const ByteSink&, RunControl&) = nullptr;
};

std::span<const ExportFormat> exportFormats();

/// By the path's extension. Throws a UsageError that names the extensions there are.
const ExportFormat& exportFormatFor(const QString& path);

/// A report's file is not written past this size unless the user says how many solutions it is to hold.
inline constexpr double largestReport = 1e9;

/// Solves the puzzle, and writes the file for its answer, with the first solution on the board. Without
/// `most`, it throws Stopped where the solutions are too many to write.
void exportSolved(const PuzzlePtr& puzzle, const ExportFormat& format, const ByteSink& sink,
                  const QString& method = automaticMethod, const std::optional<BigInt>& most = {});

} // namespace puzzlebench
