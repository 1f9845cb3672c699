#pragma once

#include "ui/running/job.h"
#include "ui/shell/loading.h"

class QMenu;

namespace puzzlebench {

class MainWindow;
class PuzzleTab;
struct Example;

/// Everything that replaces or stores a tab's puzzle. Nothing here drops an unsaved edit without asking.
class FileActions : public QObject {
    Q_OBJECT

public:
    explicit FileActions(MainWindow& window) : window_(window) {}

    void chooseAndOpen();
    /// One after the other, each in the tab of its kind.
    void openFiles(QStringList paths);
    void openText(const QString& text);
    void openExample(PuzzleTab& tab, const Example& example);
    void openCase(PuzzleTab& tab, const Case& chosen);
    bool isLoading() const { return loading_.isRunning(); }

    bool save(PuzzleTab& tab);
    bool saveAs(PuzzleTab& tab);
    /// True where the tab has no unsaved edits, or the user has saved them or let them go.
    bool mayDiscard(PuzzleTab& tab);

    void fillRecentMenu(QMenu& menu);

private:
    using Read = std::function<void(Expectation, const EntrySink&)>;

    void startLoading(const QString& path, Read read, const QStringList& following);
    void adopt(Loaded loaded, const QString& path);
    bool saveTo(PuzzleTab& tab, const QString& path);

    MainWindow& window_;
    Job loading_;
};

} // namespace puzzlebench
