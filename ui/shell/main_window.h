#pragma once

#include "ui/shell/export_actions.h"
#include "ui/shell/file_actions.h"
#include "ui/workspace/work_store.h"

#include <QMainWindow>

class QMimeData;
class QTabWidget;

namespace puzzlebench {

struct View;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The tabs' work is kept in this folder, and comes back from it.
    explicit MainWindow(const QString& workFolder);
    ~MainWindow() override;

    const std::vector<PuzzleTab*>& tabs() const { return tabs_; }
    PuzzleTab& currentTab() const;
    PuzzleTab& tabOf(const Kind& kind) const;
    PuzzleTab& showTab(const Kind& kind);
    void moveAlongTabs(int steps);
    FileActions& files() { return files_; }
    ExportActions& exports() { return exports_; }
    void showStatus(const QString& message);
    void paste();

Q_SIGNALS:
    /// Another tab is open, or what can be done with the open one has changed.
    void statusChanged();

protected:
    void closeEvent(QCloseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addTab(const View& view);
    void bringBackWork();
    void addReadingStrip();
    void open(const QMimeData& offered);
    void showTitles();
    void tintTabIcons();

    WorkStore store_;
    QTabWidget* tabWidget_;
    std::vector<PuzzleTab*> tabs_;
    FileActions files_{*this, store_.folder()};
    ExportActions exports_{*this};
};

} // namespace puzzlebench
