#include "ui/shell/export_actions.h"

#include "solvers/core/solve.h"
#include "solvers/files/document_format.h"
#include "solvers/files/writing.h"
#include "ui/panels/file_dialogs.h"
#include "ui/panels/labels.h"
#include "ui/shell/main_window.h"
#include "ui/shell/puzzle_tab.h"
#include "ui/watch/film/slide_files.h"
#include "ui/watch/tree/diagram_pane.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>
#include <QMimeData>

namespace puzzlebench {
namespace {

/// The clipboard's text is held twice over, and other programs choke on much less than a file can be.
constexpr double largestCopy = 2e7;

struct Offer {
    const Format* form;
    bool whole;
};

bool writesPartOf(const Format& form, const Puzzle& puzzle) {
    try {
        return !form.partialTitle.isEmpty() && !form.write(puzzle).isEmpty();
    } catch (const InputError&) {
        return false;
    }
}

std::vector<Offer> offersFor(const Puzzle& puzzle) {
    std::vector<Offer> offers;
    for (const Format& form : puzzle.kind().formats)
        if (const bool whole = !form.title.isEmpty() && holds(form, puzzle);
            whole || writesPartOf(form, puzzle))
            offers.push_back({&form, whole});
    return offers;
}

std::optional<BigInt> askHowMany(QWidget& parent, const QString& excess) {
    QInputDialog dialog(&parent);
    dialog.setWindowTitle(Tr::tr("Export"));
    dialog.setLabelText(
        Tr::tr("%1\nHow many of them should be written, from the first on?").arg(asSentence(excess)));
    dialog.setIntRange(0, std::numeric_limits<int>::max());
    dialog.setIntValue(10'000);
    dialog.setOkButtonText(Tr::tr("Export"));
    return dialog.exec() == QDialog::Accepted ? std::optional<BigInt>(dialog.intValue()) : std::nullopt;
}

void copyBytes(const ExportFormat& format, const QByteArray& bytes) {
    auto* data = new QMimeData;
    const QLatin1String suffix(format.suffix);
    data->setData(format.mimeType, bytes);
    if (suffix == u"png")
        data->setImageData(QImage::fromData(bytes));
    else if (suffix != u"pdf")
        data->setText(QString::fromUtf8(bytes));
    QApplication::clipboard()->setMimeData(data);
}

} // namespace

ExportActions::ExportActions(MainWindow& window) : window_(window) {
    progress_.callOnTimeout(this, [this] {
        window_.showStatus(
            Tr::tr("Exporting… %1%. Esc stops it.").arg(static_cast<int>(exporting_.share() * 100)));
    });
}

void ExportActions::fillMenu(QMenu& menu) {
    auto* copyMenu = new QMenu(Tr::tr("&Copy to Clipboard"), &menu);
    for (const ExportFormat& format : exportFormats()) {
        const QString label =
            (format.draw ? Tr::tr("Board as %1") : Tr::tr("Answer and Solutions as %1")).arg(format.name);
        menu.addAction(label + "…", this, [this, &format] { exportBoardOrAnswer(format, Target::File); });
        copyMenu->addAction(label, this, [this, &format] { exportBoardOrAnswer(format, Target::Clipboard); });
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("Run as Animated GIF…"), this, [this] { exportRun("gif", writeGif); });
    menu.addAction(Tr::tr("Steps as CSV…"), this, [this] { exportRun("csv", writeStepsCsv); });
    for (const char* name : {"tree.svg", "tree.pdf"})
        addDiagramItem(menu, exportFormatFor(name));
    menu.addSeparator();
    addFormsMenu(menu, Tr::tr("&Puzzle As"), Target::File);
    menu.addMenu(copyMenu);
}

void ExportActions::addFormsMenu(QMenu& parent, const QString& title, Target target) {
    QMenu* menu = parent.addMenu(title);
    connect(&parent, &QMenu::aboutToShow, menu, [this, menu, target] { fillFormsMenu(*menu, target); });
}

void ExportActions::fillFormsMenu(QMenu& menu, Target target) {
    const PuzzlePtr puzzle = window_.currentTab().workspace().puzzle();
    const auto fill = [this, &menu, target](const std::vector<Offer>& offers) {
        const QString ellipsis = target == Target::File ? "…" : "";
        menu.clear();
        menu.addAction(Tr::tr("Whole Puzzle (.puzzle)") + ellipsis, this,
                       [this, target] { exportDocument(target); });
        for (const Offer& offer : offers)
            menu.addAction((offer.whole ? offer.form->title : offer.form->partialTitle) + ellipsis, this,
                           [this, offer, target] { exportPuzzle(*offer.form, offer.whole, target); });
    };
    checkingForms_.stop();
    if (!isLarge(*puzzle)) {
        fill(offersFor(*puzzle));
        return;
    }
    menu.clear();
    menu.addAction(Tr::tr("Checking which forms hold this puzzle…"))->setEnabled(false);
    checkingForms_.start([puzzle](RunControl&) { return offersFor(*puzzle); }, fill);
}

void ExportActions::exportPuzzle(const Format& form, bool whole, Target target) {
    PuzzleTab& tab = window_.currentTab();
    if (const auto path = askForPath(target, {}, form.suffix))
        start(tab, exportFormatFor(".txt"), *path,
              [puzzle = tab.workspace().puzzle(), &form, whole](const ByteSink& sink, RunControl&) {
                  sink(whole ? writeAlone(form, *puzzle) : form.write(*puzzle));
                  return whole ? QString() : Tr::tr("it is only a part of the puzzle; Save keeps all of it");
              });
}

void ExportActions::exportDocument(Target target) {
    PuzzleTab& tab = window_.currentTab();
    if (const auto path = askForPath(target, {}, "puzzle"))
        start(tab, exportFormatFor(".txt"), *path,
              [draft = tab.document().currentDraft()](const ByteSink& sink, RunControl&) {
                  sink(writeDocument(draft, Spacing::LinePerField));
                  return QString();
              });
}

void ExportActions::exportBoardOrAnswer(const ExportFormat& format, Target target) {
    PuzzleTab& tab = window_.currentTab();
    const std::optional<QString> path = askForPath(target, {}, format.suffix);
    if (!path)
        return;
    if (format.write) {
        exportAnswer(tab, format, *path);
        return;
    }
    Scene scene = tab.board().scene();
    scene.before.clear(); // a step that is under way is drawn as done
    start(tab, format, *path,
          [&format, painter = tab.board().currentPainter(), scene](const ByteSink& sink, RunControl&) {
              sink(format.draw(*painter, scene));
              return QString();
          });
}

void ExportActions::exportAnswer(PuzzleTab& tab, const ExportFormat& format, const QString& path) {
    constexpr double secondsToCount = 5;
    const bool answered = tab.runner().state() == Runner::State::Answered;
    const auto measure = [puzzle = tab.workspace().puzzle(), method = tab.workspace().method(),
                          known = answered ? std::optional(tab.runner().outcome()) : std::nullopt,
                          bytes = path.isEmpty() ? largestCopy : largestReport](RunControl& control) {
        const Report report{
            puzzle, known ? *known : solve(*puzzle, {.method = method}, {.stop = control.stopToken()})};
        return std::pair(report, tooManySolutions(report, bytes, secondsToCount, control));
    };
    const auto write = [this, &tab, &format, path](std::pair<Report, QString> measured) {
        auto& [report, excess] = measured;
        if (!excess.isEmpty()) {
            finish({});
            report.most = askHowMany(window_, excess);
            if (!report.most)
                return;
        }
        start(tab, format, path, [&format, report = report](const ByteSink& sink, RunControl& control) {
            const BigInt listed = format.write(report, sink, control);
            if (listed == 0)
                return QString();
            return (report.most ? Tr::tr("it holds the first %1") : Tr::tr("it holds all %1"))
                .arg(Tr::tr("%Ln solutions", nullptr, toInt64(listed)));
        });
    };
    exporting_.start(measure, write, failureIn(tab));
    showBegun();
}

void ExportActions::addDiagramItem(QMenu& menu, const ExportFormat& format) {
    const auto shown = [this] { return window_.currentTab().diagramPane().tracer().diagram(); };
    QAction* item = menu.addAction(QString(), this, [this, shown, &format] {
        const tracing::DiagramPtr diagram = shown(); // a run plays on behind the dialog
        if (!diagram)
            return;
        if (const auto path =
                askForPath(Target::File, diagram->isTree() ? "-tree" : "-layers", format.suffix))
            start(window_.currentTab(), format, *path, [diagram, &format](const ByteSink& sink, RunControl&) {
                sink(format.draw(*diagram, {}));
                return QString();
            });
    });
    connect(&menu, &QMenu::aboutToShow, item, [item, shown, &format] {
        const bool layers = shown() && !shown()->isTree();
        item->setText((layers ? Tr::tr("Layers as %1…") : Tr::tr("Search Tree as %1…")).arg(format.name));
        item->setEnabled(shown() != nullptr);
    });
}

void ExportActions::exportRun(const char* suffix, QString (*write)(const RunExport&, const ByteSink&)) {
    PuzzleTab& tab = window_.currentTab();
    const std::optional<QString> path = askForPath(Target::File, "-run", suffix);
    if (!path)
        return;
    start(tab, exportFormatFor(".txt"), *path,
          [run = tab.runToExport(), write](const ByteSink& sink, RunControl& control) {
              return write(run.under(control), sink);
          });
}

void ExportActions::copyPuzzle() {
    const Document& document = window_.currentTab().document();
    const BatchSolver& batch = document.puzzle()->kind().batch;
    if (const QByteArray line = batch ? batch.shorthandOf(*document.puzzle()) : QByteArray();
        !line.isEmpty()) {
        QApplication::clipboard()->setText(QString::fromUtf8(line));
        window_.showStatus(
            Tr::tr("Copied the puzzle as %1 characters. Edit ▸ Copy Puzzle As can copy your work with it.")
                .arg(line.size()));
        return;
    }
    const Draft draft = document.currentDraft();
    QApplication::clipboard()->setText(QString::fromUtf8(writeDocument(draft, Spacing::LinePerField)));
    window_.showStatus(Tr::tr("Copied the puzzle."));
}

void ExportActions::stop() {
    if (!isExporting())
        return;
    exporting_.stop();
    finish(Tr::tr("The export was stopped, and nothing was written."));
}

std::optional<QString> ExportActions::askForPath(Target target, const QString& nameEnding,
                                                 const QString& suffix) {
    PuzzleTab& tab = window_.currentTab();
    if (isExporting())
        tab.showError(Tr::tr("Another export is still running. Wait for it, or stop it with Esc."));
    if (isExporting() || !tab.workspace().settleEdits())
        return std::nullopt;
    if (target == Target::Clipboard)
        return QString();
    const QString path = askWhereToWrite(window_, Tr::tr("Export"), tab.baseName() + nameEnding, suffix);
    return path.isEmpty() ? std::nullopt : std::optional(path);
}

void ExportActions::start(PuzzleTab& tab, const ExportFormat& format, const QString& path, Writer write) {
    struct Written {
        QByteArray forClipboard;
        QString note;
    };
    exporting_.start(
        [write = std::move(write), path](RunControl& control) {
            Written written;
            if (path.isEmpty())
                written.note =
                    write([&](const QByteArray& bytes) { written.forClipboard += bytes; }, control);
            else
                savePieces(path, [&](const ByteSink& sink) {
                    written.note = write(sink, control);
                    collection::endIfStopped(control.stopToken());
                });
            return written;
        },
        [this, &format, path](const Written& written) {
            if (path.isEmpty())
                copyBytes(format, written.forClipboard);
            const QString done = path.isEmpty() ? Tr::tr("Copied as %1.").arg(format.name)
                                                : Tr::tr("Exported %1.").arg(QFileInfo(path).fileName());
            finish((done + ' ' + asSentence(written.note)).trimmed());
        },
        failureIn(tab));
    showBegun();
}

void ExportActions::showBegun() {
    window_.showStatus(Tr::tr("Exporting…"));
    progress_.start(100);
    Q_EMIT exportingChanged();
}

void ExportActions::finish(const QString& status) {
    progress_.stop();
    window_.showStatus(status);
    Q_EMIT exportingChanged();
}

Job::Failed ExportActions::failureIn(PuzzleTab& tab) {
    return [this, &tab](const Error& error) {
        tab.showError(Tr::tr("Nothing was exported. %1").arg(asSentence(error.message())));
        finish({});
    };
}

} // namespace puzzlebench
