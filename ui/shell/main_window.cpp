#include "ui/shell/main_window.h"

#include "solvers/catalogue.h"
#include "ui/catalogue.h"
#include "ui/collection/progress_strip.h"
#include "ui/drawing/icons.h"
#include "ui/shell/appearance.h"
#include "ui/shell/field_guard.h"
#include "ui/shell/menus.h"
#include "ui/shell/puzzle_tab.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>

namespace puzzlebench {

MainWindow::MainWindow(const QString& workFolder) : store_(workFolder), tabWidget_(new QTabWidget) {
    guardFields(*this);
    for (const View* view : views())
        addTab(*view);
    setCentralWidget(tabWidget_);
    tabWidget_->setIconSize({14, 14});
    statusBar()->setSizeGripEnabled(false);
    addReadingStrip();
    setWindowIcon(tintedIcon("puzzlebench", Theme::light().ink));
    setAcceptDrops(true);
    QApplication::instance()->installEventFilter(this);
    setContextMenuPolicy(Qt::NoContextMenu);
    if (const Kind* last = findKind(catalogue(), QSettings().value("tab").toString()))
        showTab(*last);
    bringBackWork();

    // Styled last: under a style sheet, each widget would be polished anew whenever it gets a parent.
    addMenus(*this, *new Appearance(*this));

    connect(tabWidget_, &QTabWidget::currentChanged, this, [this] {
        if (!tabWidget_->tabBar()->hasFocus()) // unless the arrow keys are walking along the tabs
            currentTab().board().setFocus();
        Q_EMIT statusChanged();
    });
    connect(tabWidget_, &QTabWidget::currentChanged, this,
            [this] { QSettings().setValue("tab", currentTab().kind().id); });
    connect(&exports_, &ExportActions::exportingChanged, this, &MainWindow::statusChanged);
    connect(this, &MainWindow::statusChanged, this, &MainWindow::showTitles);
    Q_EMIT statusChanged();
    tintTabIcons();
    currentTab().board().setFocus();
    setMinimumSize(960, 620);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(8, 40))); // less the frame
}

MainWindow::~MainWindow() {
    // The tabs still signal while they go, and a field that loses the focus then would be half destroyed.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    tabWidget_->disconnect(this);
    disconnect(this, &MainWindow::statusChanged, nullptr, nullptr);
    delete tabWidget_;
}

void MainWindow::addTab(const View& view) {
    PuzzleTab* tab = tabs_.emplace_back(new PuzzleTab(view, store_));
    tabWidget_->addTab(tab, view.kind->title);
    Workspace& workspace = tab->workspace();
    workspace.hooks().mayLose = [this, tab](const QString& reason) { return files_.mayLose(*tab, reason); };
    connect(tab, &PuzzleTab::statusChanged, this, &MainWindow::statusChanged);
    connect(&workspace, &Workspace::tableWanted, this,
            [this, tab](const TableOrigin& origin) { files_.reopenTable(*tab, origin); });
    connect(&workspace, &Workspace::fileWanted, this,
            [this](const QString& path) { files_.openFiles({path}); });
    connect(&workspace, &Workspace::setAside, this, [this](const QString& name) {
        showStatus(Tr::tr("“%1” is kept under File ▸ Earlier Work. Alt+Left goes back to it.").arg(name));
    });
}

void MainWindow::bringBackWork() {
    for (const QString& path : store_.inherited()) {
        try {
            const KeptWork head = readRecordHead(path, catalogue());
            tabOf(*head.draft.kind).workspace().inherit(path, head);
        } catch (const InputError& error) {
            currentTab().showError(Tr::tr("Some work cannot be brought back, and stays in %1. %2")
                                       .arg(path, asSentence(error.message())));
        }
    }
}

void MainWindow::addReadingStrip() {
    auto* strip = new ProgressStrip(ProgressStrip::Unit::Bytes);
    strip->setContentsMargins(6, 0, 6, 0);
    statusBar()->addPermanentWidget(strip, 1);
    statusBar()->setFixedHeight(fontMetrics().height() + 12); // or the strip would move the board
    strip->hide();
    connect(strip, &ProgressStrip::stopRequested, &files_, &FileActions::stopLoading);
    connect(&files_, &FileActions::loadingBegan, strip, &ProgressStrip::follow);
    connect(&files_, &FileActions::loadingEnded, strip, &ProgressStrip::finish);
    connect(&files_, &FileActions::loadingBegan, statusBar(), &QStatusBar::clearMessage);
    connect(&files_, &FileActions::loadingBegan, this, &MainWindow::statusChanged);
    connect(&files_, &FileActions::loadingEnded, this, &MainWindow::statusChanged);
}

PuzzleTab& MainWindow::currentTab() const {
    return *tabs_[tabWidget_->currentIndex()];
}

PuzzleTab& MainWindow::tabOf(const Kind& kind) const {
    return **std::ranges::find(tabs_, &kind, [](const PuzzleTab* each) { return &each->kind(); });
}

PuzzleTab& MainWindow::showTab(const Kind& kind) {
    tabWidget_->setCurrentWidget(&tabOf(kind));
    return currentTab();
}

void MainWindow::moveAlongTabs(int steps) {
    tabWidget_->setCurrentIndex((tabWidget_->currentIndex() + tabWidget_->count() + steps) %
                                tabWidget_->count());
}

void MainWindow::showStatus(const QString& message) {
    constexpr int milliseconds = 8000;
    statusBar()->showMessage(message, message.endsWith(u'…') ? 0 : milliseconds);
}

void MainWindow::paste() {
    const QMimeData* offered = QApplication::clipboard()->mimeData();
    if (offered)
        open(*offered);
    else
        files_.openText({});
}

void MainWindow::open(const QMimeData& offered) {
    QStringList paths;
    for (const QUrl& url : offered.urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    if (paths.isEmpty())
        files_.openText(offered.text());
    else
        files_.openFiles(paths);
}

void MainWindow::showTitles() {
    for (int index = 0; index < tabWidget_->count(); ++index) {
        PuzzleTab& tab = *tabs_[index];
        const QString title = tab.kind().title + (tab.document().isModified() ? "*" : "");
        if (title != tabWidget_->tabText(index))
            tabWidget_->setTabText(index, title);
    }
    const Document& document = currentTab().document();
    const QString name =
        document.path().isEmpty() ? currentTab().kind().title : QFileInfo(document.path()).fileName();
    const QString credits = document.puzzle()->credits().left(100).replace("[*]", "[*][*]");
    setWindowTitle((credits.isEmpty() ? "" : credits + " – ") + name + "[*] – Puzzle Workbench");
    setWindowModified(document.isModified());
}

void MainWindow::tintTabIcons() {
    for (int index = 0; index < tabWidget_->count(); ++index)
        tabWidget_->setTabIcon(index, tintedIcon(tabs_[index]->kind().id, Theme::of(palette()).accent));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const bool mayClose =
        std::ranges::all_of(tabs_, [](PuzzleTab* tab) { return tab->workspace().keepOrLetGo(); });
    event->setAccepted(mayClose);
    if (!mayClose)
        return;
    for (PuzzleTab* tab : tabs_)
        tab->workspace().stop();
    files_.stopLoading();
    QSettings().setValue("geometry", saveGeometry());
}

/// macOS passes a file that is double-clicked as an event, and not as an argument.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return QMainWindow::eventFilter(watched, event);
    files_.openFiles({static_cast<QFileOpenEvent*>(event)->file()});
    return true;
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        tintTabIcons();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    open(*event->mimeData());
    event->setDropAction(Qt::CopyAction); // a move would have the sender delete its file
    event->accept();
}

} // namespace puzzlebench
