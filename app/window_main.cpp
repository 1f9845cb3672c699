#include "app/cli/exit_status.h"
#include "app/cli/window_options.h"
#include "solvers/catalogue.h"
#include "solvers/core/base/platform/platform.h"
#include "solvers/files/saving.h"
#include "ui/catalogue.h"
#include "ui/shell/bundled_fonts.h"
#include "ui/shell/main_window.h"
#include "ui/shell/translation.h"
#include "ui/watch/film/slide_files.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

#include <iostream>

using namespace puzzlebench;

namespace {

void exportAnimation(const PuzzlePtr& puzzle, const QString& method, const QString& path) {
    QString omitted;
    savePieces(path, [&](const ByteSink& sink) {
        omitted = writeGif({puzzle, viewOf(puzzle->kind()).makePainter(puzzle), method}, sink);
    });
    if (!omitted.isEmpty())
        std::cerr << Tr::tr("the run is long, so %1\n").arg(omitted).toStdString();
}

void exportFile(const QCommandLineParser& arguments, const Kind* kind) {
    const QString path = arguments.value("export");
    const ExportFormat* format =
        path.endsWith(".gif", Qt::CaseInsensitive) ? nullptr : &exportFormatFor(path);
    const QString method = arguments.value("method").toLower();
    const QStringList files = arguments.positionalArguments();
    const bool classic = arguments.isSet("classic");
    if (files.size() > (classic ? 0 : 1) || (classic && !kind))
        throw UsageError(Tr::tr("--export takes one FILE, or --puzzle ID with --classic"));
    std::optional<BigInt> most;
    if (arguments.isSet("limit") &&
        (!format || !format->write ||
         most.emplace().set_str(arguments.value("limit").toStdString(), 10) != 0 || *most < 0))
        throw UsageError(
            Tr::tr("--limit takes a whole number from 0, and goes with an export to txt, csv or json"));
    struct Several {};
    PuzzlePtr first = classic ? validate(Draft{kind}) : nullptr;
    bool several = false;
    try {
        if (!classic)
            readPuzzles(files.value(0, "-"), catalogue(), {.required = kind}, [&](const Entry& entry) {
                if (first)
                    throw Several();
                first = validate(entry);
            });
    } catch (const Several&) {
        several = true;
    }
    if (format)
        savePieces(path, [&](const ByteSink& sink) { exportSolved(first, *format, sink, method, most); });
    else
        exportAnimation(first, method, path);
    if (several)
        std::cerr << Tr::tr("the input holds several puzzles; the first was exported\n").toStdString();
}

int run(QCommandLineParser& arguments) {
    if (!arguments.parse(QApplication::arguments()))
        throw UsageError(Tr::tr("%1 See --help.").arg(arguments.errorText()));
    arguments.process(QApplication::arguments());
    const Kind* kind =
        arguments.isSet("puzzle") ? &kindNamed(catalogue(), arguments.value("puzzle")) : nullptr;
    if (arguments.isSet("export")) {
        exportFile(arguments, kind);
        return cli::Answered;
    }
    for (const char* option : {"method", "classic", "limit"})
        if (arguments.isSet(option))
            throw UsageError(Tr::tr("--%1 needs --export").arg(option));
    MainWindow window(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                      "/puzzlebench/work");
    if (kind)
        window.showTab(*kind);
    window.show();
    window.files().openFiles(arguments.positionalArguments());
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    platform::prepareForMemoryLimits(cli::OutOfBudget);
    const auto needsNoDisplay = [](QByteArrayView word) {
        return word.startsWith("--export") || word.startsWith("--help") || word == "-h" ||
               word == "--version" || word == "-v";
    };
    const bool scripted = std::any_of(argv + 1, argv + argc, needsNoDisplay);
    if (scripted)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("puzzlebench");
    QApplication::setApplicationName("puzzlebench");
    QApplication::setApplicationVersion(PUZZLEBENCH_VERSION);
    QApplication::setDesktopFileName("org.puzzlebench.Workbench");
    addBundledFonts();
    if (!scripted)
        installTranslation();

    QCommandLineParser arguments;
    arguments.setApplicationDescription(Tr::tr("Enter, solve, watch and export combinatorial puzzles."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addOptions(windowOptions());
    arguments.addPositionalArgument("FILE", Tr::tr("Puzzles to open."), "[FILE...]");
    try {
        return run(arguments);
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return cli::statusFor(error);
    }
}
