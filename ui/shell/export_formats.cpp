#include "ui/shell/export_formats.h"

#include "solvers/core/solve.h"
#include "ui/catalogue.h"
#include "ui/drawing/pictures.h"
#include "ui/workspace/scenes.h"

namespace puzzlebench {
namespace {

/// Seconds, for what is worked out beside the answer.
constexpr double patience = 20;

} // namespace

std::span<const ExportFormat> exportFormats() {
    static constexpr std::array<ExportFormat, 6> formats{
        {{"png", "PNG", "image/png", toPng},
         {"svg", "SVG", "image/svg+xml", toSvg},
         {"pdf", "PDF", "application/pdf", toPdf},
         {"txt", "Text", "text/plain", nullptr, writeText},
         {"csv", "CSV", "text/csv", nullptr, writeCsv},
         {"json", "JSON", "application/json", nullptr, writeJson}}};
    return formats;
}

const ExportFormat& exportFormatFor(const QString& path) {
    QStringList extensions;
    for (const ExportFormat& format : exportFormats()) {
        extensions.append(QString(".") + format.suffix);
        if (path.endsWith(extensions.back(), Qt::CaseInsensitive))
            return format;
    }
    throw UsageError(Tr::tr("the name of an export must end in one of %1, .gif").arg(extensions.join(", ")));
}

void exportSolved(const PuzzlePtr& puzzle, const ExportFormat& format, const ByteSink& sink,
                  const QString& method, const std::optional<BigInt>& most) {
    const Report report{puzzle, solve(*puzzle, {.method = method}), most};
    if (format.draw) {
        sink(format.draw(*viewOf(puzzle->kind()).makePainter(puzzle),
                         answerScene(*puzzle, report.outcome, patience)));
        return;
    }
    RunControl control;
    if (const QString excess = most ? "" : tooManySolutions(report, largestReport, patience, control);
        !excess.isEmpty())
        throw Stopped(Tr::tr("%1; say how many to write with --limit").arg(excess));
    format.write(report, sink, control);
}

} // namespace puzzlebench
