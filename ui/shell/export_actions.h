#pragma once

#include "ui/shell/export_formats.h"
#include "ui/watch/film/run_exports.h"
#include "ui/workspace/run/job.h"

class QMenu;

namespace puzzlebench {

class MainWindow;
class PuzzleTab;

/// Exports the open tab to a file or the clipboard: the board as it is shown, the answer with its solutions,
/// the run, or the puzzle in one of its own forms.
class ExportActions : public QObject {
    Q_OBJECT

public:
    explicit ExportActions(MainWindow& window);

    enum class Target { File, Clipboard };

    void fillMenu(QMenu& menu);
    /// A submenu of the text forms that hold the open puzzle.
    void addFormsMenu(QMenu& parent, const QString& title, Target target);
    void copyPuzzle();
    bool isExporting() const { return exporting_.isRunning(); }
    void stop();

Q_SIGNALS:
    void exportingChanged();

private:
    /// Writes the export on a worker, and returns what the user should know of it, in lower case.
    using Writer = std::function<QString(const ByteSink&, RunControl&)>;

    /// Asks for a file's path. The clipboard has an empty one, and there is none where the user cancels.
    std::optional<QString> askForPath(Target target, const QString& nameEnding, const QString& suffix);
    void fillFormsMenu(QMenu& menu, Target target);
    void exportPuzzle(const Format& form, bool whole, Target target);
    void exportDocument(Target target);
    void exportBoardOrAnswer(const ExportFormat& format, Target target);
    void exportAnswer(PuzzleTab& tab, const ExportFormat& format, const QString& path);
    void addDiagramItem(QMenu& menu, const ExportFormat& format);
    void exportRun(const char* suffix, QString (*write)(const RunExport&, const ByteSink&));
    /// `format` matters for the clipboard alone.
    void start(PuzzleTab& tab, const ExportFormat& format, const QString& path, Writer write);
    void showBegun();
    void finish(const QString& status);
    Job::Failed failureIn(PuzzleTab& tab);

    MainWindow& window_;
    Job exporting_;
    Job checkingForms_;
    QTimer progress_;
};

} // namespace puzzlebench
