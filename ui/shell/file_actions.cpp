#include "ui/shell/file_actions.h"

#include "solvers/catalogue.h"
#include "ui/collection/collection_panel.h"
#include "ui/panels/file_dialogs.h"
#include "ui/panels/labels.h"
#include "ui/panels/questions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/puzzle_tab.h"

#include <QFileInfo>
#include <QMenu>
#include <QPointer>
#include <QSettings>

namespace puzzlebench {
namespace {

QStringList recentFiles() {
    return QSettings().value("recent").toStringList();
}

void noteRecent(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, mostRecent));
}

QString sourceName(const QString& path) {
    return path.isEmpty() ? Tr::tr("the text") : QFileInfo(path).fileName();
}

} // namespace

void FileActions::chooseAndOpen() {
    openFiles(askWhatToOpen(window_));
}

void FileActions::openFiles(const QStringList& paths) {
    for (const QString& path : paths)
        waiting_.push_back({.path = path});
    loadNext();
}

void FileActions::openText(const QString& text) {
    waiting_.push_back({.text = text});
    loadNext();
}

void FileActions::reopenTable(PuzzleTab& tab, const TableOrigin& origin) {
    waiting_.push_back({.path = origin.path, .text = origin.pasted, .tableFor = &tab});
    loadNext();
}

void FileActions::loadNext() {
    if (isLoading() || waiting_.empty())
        return;
    const Source source = waiting_.front();
    waiting_.pop_front();
    const auto progress = std::make_shared<collection::Progress>();
    PuzzleTab& tab = source.tableFor ? *source.tableFor : window_.currentTab();
    const collection::Loader loader{
        .catalogue = catalogue(), .open = tab.document().puzzle(), .choices = source.choices};
    for (PuzzleTab* each : window_.tabs())
        each->workspace().keepRowGame(); // the file may hold that puzzle too
    loading_.start(
        [source, loader, progress, folder = workFolder_](RunControl& control) {
            const std::stop_token& stop = control.stopToken();
            Read read{source.path.isEmpty() ? loader.text(source.text.toUtf8(), *progress, stop)
                                            : loader.file(source.path, *progress, stop)};
            if (const auto& table = read.loaded.table)
                read.recalled = TableStore(folder, table->kind(), source.origin()).recall(read.loaded, stop);
            return read;
        },
        [this, source](const Read& read) {
            Q_EMIT loadingEnded();
            if (read.loaded.ambiguity)
                settle(source, *read.loaded.ambiguity);
            else
                adopt(read, source);
            loadNext();
        },
        [this, source](const Error& error) {
            Q_EMIT loadingEnded();
            refuse(source, error);
            loadNext();
        });
    Q_EMIT loadingBegan(Tr::tr("Reading %1").arg(sourceName(source.path)), progress);
}

void FileActions::settle(Source source, const Ambiguity& ambiguity) {
    QStringList labels;
    for (const Option& option : ambiguity.options())
        labels.append(option.label);
    const QString doubt = asSentence(InputError(ambiguity.doubt(), ambiguity.line()).message());
    if (const auto chosen = ask(window_, Tr::tr("Open %1").arg(sourceName(source.path)), doubt, labels)) {
        source.choices.insert(ambiguity.field(), ambiguity.options()[*chosen].value);
        waiting_.push_front(std::move(source));
    }
}

void FileActions::refuse(const Source& source, const Error& error) {
    QString message = Tr::tr("Cannot open %1. %2").arg(sourceName(source.path), asSentence(error.message()));
    // The next file would take the message off the screen.
    if (!source.tableFor && !std::exchange(waiting_, {}).empty())
        message += Tr::tr(" The files after it were not opened.");
    if (source.tableFor)
        source.tableFor->workspace().closeCollection();
    (source.tableFor ? *source.tableFor : window_.currentTab()).showError(message);
}

void FileActions::stopLoading() {
    if (!isLoading())
        return;
    waiting_.clear();
    loading_.stop();
    Q_EMIT loadingEnded();
    window_.showStatus(Tr::tr("Reading was stopped."));
}

void FileActions::adopt(const Read& read, const Source& source) {
    const collection::Loaded& loaded = read.loaded;
    const QString& path = source.path;
    if (source.tableFor) {
        if (loaded.table && &loaded.first->kind() == &source.tableFor->kind())
            openTable(*source.tableFor, read, source);
        return;
    }
    PuzzleTab& tab = window_.showTab(loaded.first->kind());
    // Save must never overwrite a file that holds more than this puzzle, or holds it in another form.
    const bool savesBack = path.endsWith(".puzzle", Qt::CaseInsensitive);
    const QString name = path.isEmpty() ? Tr::tr("Pasted text") : sourceName(path);
    if (loaded.table ? !openTable(tab, read, source)
                     : !tab.workspace().replace(loaded.first, {name, FileStamp::of(savesBack ? path : "")}))
        return;
    if (!loaded.firstFault.isEmpty())
        tab.showError(
            Tr::tr("Not all of %1 is valid. %2").arg(sourceName(path), asSentence(loaded.firstFault)));
    if (!path.isEmpty())
        noteRecent(path);
    window_.showStatus(Tr::tr("Opened %1. Alt+Left goes back to the puzzle before.").arg(sourceName(path)));
}

bool FileActions::openTable(PuzzleTab& tab, const Read& read, const Source& source) {
    if (!tab.workspace().openCollection(read.loaded, read.recalled, source.origin(), source.tableFor))
        return false;
    if (!read.recalled.fault.isEmpty())
        tab.showError(asSentence(read.recalled.fault));
    // Queued, because it opens a dialog, during which another file may replace the panel.
    connect(
        tab.collection(), &CollectionPanel::exportRequested, this,
        [this, &tab](const RowExport& form) { exportRows(tab, form); }, Qt::QueuedConnection);
    return true;
}

void FileActions::exportRows(PuzzleTab& tab, const RowExport& form) {
    const QPointer panel(tab.collection());
    if (!panel)
        return;
    const QString path =
        askWhereToWrite(window_, Tr::tr("Export the Rows Shown"),
                        QFileInfo(panel->source().name()).completeBaseName() + "-rows", form.suffix);
    if (!panel || path.isEmpty())
        return;
    tab.showTable(true);
    panel->source().exportShown(form, path);
}

bool FileActions::save(PuzzleTab& tab) {
    if (tab.document().path().isEmpty())
        return saveAs(tab);
    if (!tab.workspace().settleEdits())
        return false;
    const FileStamp onDisk = FileStamp::of(tab.document().path());
    if (!onDisk.written.isValid() || onDisk == tab.document().provenance().file)
        return saveTo(tab, onDisk.path);
    const auto choice = ask(window_, Tr::tr("Changed file"),
                            Tr::tr("Something else has changed %1 since it was opened or saved here.")
                                .arg(sourceName(onDisk.path)),
                            {Tr::tr("Save &As…"), Tr::tr("&Overwrite")});
    return choice && (*choice == 0 ? saveAs(tab) : saveTo(tab, onDisk.path));
}

bool FileActions::saveAs(PuzzleTab& tab) {
    if (!tab.workspace().settleEdits())
        return false;
    const QString path = askWhereToWrite(window_, Tr::tr("Save"), tab.baseName(), "puzzle");
    return !path.isEmpty() && saveTo(tab, path);
}

bool FileActions::saveTo(PuzzleTab& tab, const QString& path) {
    try {
        tab.document().save(path);
    } catch (const InputError& error) {
        tab.showError(asSentence(error.message()));
        return false;
    }
    noteRecent(path);
    window_.showStatus(Tr::tr("Saved %1.").arg(sourceName(path)));
    return true;
}

bool FileActions::mayLose(PuzzleTab& tab, const QString& reason) {
    window_.showTab(tab.kind());
    const auto choice = ask(window_, Tr::tr("Work would be lost"),
                            Tr::tr("%1 Save the work in the %2 tab?").arg(reason, tab.kind().title),
                            {Tr::tr("&Save"), Tr::tr("&Discard")});
    return choice && (*choice == 1 || save(tab));
}

void FileActions::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles())
        menu.addAction(QString(path).replace('&', "&&"), this, [this, path] { openFiles({path}); });
    if (menu.isEmpty())
        menu.addAction(Tr::tr("None yet"))->setEnabled(false);
}

} // namespace puzzlebench
