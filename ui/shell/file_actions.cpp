#include "ui/shell/file_actions.h"

#include "solvers/catalogue.h"
#include "ui/panels/labels.h"
#include "ui/shell/file_dialogs.h"
#include "ui/shell/main_window.h"
#include "ui/shell/puzzle_tab.h"

#include <QBuffer>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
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
    return path.isEmpty() ? tr("the text") : QFileInfo(path).fileName();
}

} // namespace

void FileActions::chooseAndOpen() {
    openFiles(askWhatToOpen(window_));
}

void FileActions::openFiles(QStringList paths) {
    if (paths.isEmpty())
        return;
    const QString path = paths.takeFirst();
    const auto read = [path](Expectation expected, const EntrySink& sink) {
        readPuzzles(path, catalogue(), expected, sink);
    };
    startLoading(path, read, paths);
}

void FileActions::openText(const QString& text) {
    const auto read = [bytes = text.toUtf8()](Expectation expected, const EntrySink& sink) {
        QBuffer buffer;
        buffer.setData(bytes);
        buffer.open(QIODevice::ReadOnly);
        readPuzzles(buffer, catalogue(), expected, sink);
    };
    startLoading({}, read, {});
}

void FileActions::startLoading(const QString& path, Read read, const QStringList& following) {
    window_.showStatus(tr("Reading %1…").arg(sourceName(path)));
    loading_.start(
        [read = std::move(read), open = window_.currentTab().document().puzzle()](const std::stop_token&) {
            return load([&](const EntrySink& sink) { read({.preferred = &open->kind()}, sink); }, open.get());
        },
        [this, path, following](Loaded loaded) {
            adopt(std::move(loaded), path);
            openFiles(following);
        },
        [this, path, following](const Error& error) {
            window_.showStatus({});
            const QString skipped = following.isEmpty() ? "" : tr(" The files after it were not opened.");
            window_.currentTab().showError(
                tr("Cannot open %1. %2").arg(sourceName(path), asSentence(error.message())) + skipped);
        });
}

void FileActions::adopt(Loaded loaded, const QString& path) {
    const PuzzlePtr puzzle = loaded.firstValid().puzzle;
    PuzzleTab& tab = window_.showTab(puzzle->kind());
    window_.showStatus({});
    if (!mayDiscard(tab))
        return;
    const auto invalid = std::ranges::find(loaded.cases, nullptr, &Case::puzzle);
    const QString firstFault = invalid == loaded.cases.end() ? "" : invalid->fault;
    const QString count = counted(std::ssize(loaded.cases), "puzzle", "puzzles");
    // Save must never overwrite a file that holds more than this puzzle, or holds it in another form.
    const bool savesBack = loaded.cases.size() == 1 && path.endsWith(".puzzle", Qt::CaseInsensitive);

    tab.cases().setCases(
        (loaded.cutShort ? tr("The first %1 of %2") : tr("%1 in %2")).arg(count, sourceName(path)),
        std::move(loaded.cases));
    tab.document().load(puzzle, savesBack ? path : "", tr("open %1").arg(sourceName(path)));
    if (!firstFault.isEmpty())
        tab.showError(tr("Not all of %1 is valid. %2").arg(sourceName(path), asSentence(firstFault)));
    if (!path.isEmpty())
        noteRecent(path);
    window_.showStatus(tr("Opened %1.").arg(sourceName(path)));
}

void FileActions::openExample(PuzzleTab& tab, const Example& example) {
    if (!mayDiscard(tab))
        return;
    tab.cases().setCases({}, {});
    tab.document().load(validate(example.draft), {}, tr("open an example"));
}

void FileActions::openCase(PuzzleTab& tab, const Case& chosen) {
    if (!chosen.puzzle)
        tab.showError(asSentence(chosen.fault));
    else if (chosen.puzzle != tab.document().puzzle() && mayDiscard(tab))
        tab.document().load(chosen.puzzle, {}, tr("open %1").arg(chosen.label.toLower()));
    else
        tab.cases().markOpen(tab.document().puzzle());
}

bool FileActions::save(PuzzleTab& tab) {
    if (tab.document().path().isEmpty())
        return saveAs(tab);
    return tab.submitTyped() && saveTo(tab, tab.document().path());
}

bool FileActions::saveAs(PuzzleTab& tab) {
    if (!tab.submitTyped())
        return false;
    const QString path = askWhereToWrite(window_, tr("Save"), tab.baseName(), "puzzle");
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
    window_.showStatus(tr("Saved %1.").arg(sourceName(path)));
    Q_EMIT tab.statusChanged();
    return true;
}

bool FileActions::mayDiscard(PuzzleTab& tab) {
    if (tab.submitTyped() && !tab.document().isModified())
        return true;
    window_.showTab(tab.kind());
    const auto choice = QMessageBox::question(
        &window_, tr("Unsaved edits"), tr("The %1 tab has edits that are not saved.").arg(tab.kind().title),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save(tab));
}

void FileActions::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles())
        menu.addAction(QString(path).replace('&', "&&"), this, [this, path] { openFiles({path}); });
    if (menu.isEmpty())
        menu.addAction(tr("None yet"))->setEnabled(false);
}

} // namespace puzzlebench
