#pragma once

#include "ui/running/job.h"
#include "ui/shell/export_formats.h"

class QMenu;

namespace puzzlebench {

class MainWindow;

/// Exports the open tab to a file or the clipboard: the board as it is shown, or the answer with its
/// solutions.
class ExportActions : public QObject {
    Q_OBJECT

public:
    explicit ExportActions(MainWindow& window) : window_(window) {}

    void fillMenu(QMenu& menu);
    void copyPuzzle();
    bool isExporting() const { return exporting_.isRunning(); }
    void stop();

Q_SIGNALS:
    void exportingChanged();

private:
    void toFile(const ExportFormat& format);
    /// To the clipboard where the path is empty.
    void start(const ExportFormat& format, const QString& path);

    MainWindow& window_;
    Job exporting_;
};

} // namespace puzzlebench
