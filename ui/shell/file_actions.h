#pragma once

#include "solvers/collection/loading.h"
#include "ui/workspace/run/job.h"
#include "ui/workspace/table_store.h"

#include <deque>

class QMenu;

namespace puzzlebench {

class MainWindow;
class PuzzleTab;
struct RowExport;

/// Opens and saves files for the tabs, with the questions and messages that go with that.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(MainWindow& window, QString workFolder)
        : window_(window), workFolder_(std::move(workFolder)) {}

    void chooseAndOpen();
    /// One after the other, each in the tab of its kind.
    void openFiles(const QStringList& paths);
    void openText(const QString& text);
    /// Beside the tab's puzzle, which stays as it is.
    void reopenTable(PuzzleTab& tab, const TableOrigin& origin);
    bool isLoading() const { return loading_.isRunning(); }
    void stopLoading();

    bool save(PuzzleTab& tab);
    bool saveAs(PuzzleTab& tab);
    /// Asks about work that cannot be kept for this reason. True where the user has saved it or lets it go.
    bool mayLose(PuzzleTab& tab, const QString& reason);

    void fillRecentMenu(QMenu& menu);

Q_SIGNALS:
    void loadingBegan(const QString& doing, const std::shared_ptr<const collection::Progress>& progress);
    void loadingEnded();

private:
    struct Source {
        QString path;
        QString text; ///< where there is no path
        QJsonObject choices;
        PuzzleTab* tableFor = nullptr;

        TableOrigin origin() const {
            return {path.isEmpty() ? path : QFileInfo(path).absoluteFilePath(), text};
        }
    };

    struct Read {
        collection::Loaded loaded;
        TableStore::Recalled recalled;
    };

    void loadNext();
    void settle(Source source, const Ambiguity& ambiguity);
    void refuse(const Source& source, const Error& error);
    void adopt(const Read& read, const Source& source);
    bool openTable(PuzzleTab& tab, const Read& read, const Source& source);
    void exportRows(PuzzleTab& tab, const RowExport& form);
    bool saveTo(PuzzleTab& tab, const QString& path);

    MainWindow& window_;
    QString workFolder_;
    std::deque<Source> waiting_;
    Job loading_;
};

} // namespace puzzlebench
