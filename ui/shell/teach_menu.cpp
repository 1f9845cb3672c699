#include "ui/shell/teach_menu.h"

#include "ui/judge/judge_window.h"
#include "ui/judge/worksheet_dialog.h"
#include "ui/shell/main_window.h"
#include "ui/shell/puzzle_tab.h"
#include "ui/watch/film/slides_dialog.h"
#include "ui/watch/present/presentation.h"

#include <QMenu>
#include <QShortcut>

namespace puzzlebench {
namespace {

/// Each puzzle has one, so that asking again does not lose its verdicts.
JudgeWindow& showJudge(MainWindow& window) {
    PuzzleTab& tab = window.currentTab();
    const QList<JudgeWindow*> open = window.findChildren<JudgeWindow*>();
    const auto found =
        std::ranges::find_if(open, [&](const JudgeWindow* each) { return &each->kind() == &tab.kind(); });
    JudgeWindow* judge = found == open.end() ? new JudgeWindow(tab.board().view(), window) : *found;
    if (found == open.end())
        QObject::connect(judge, &JudgeWindow::caseChosen, &tab,
                         [&window, &tab, judge](const PuzzlePtr& puzzle, const QString& note) {
                             window.showTab(tab.kind()).showCase(puzzle, note);
                             judge->hide();
                             window.showStatus(Tr::tr("Teach ▸ Check a Program goes back to the verdicts."));
                             window.activateWindow();
                         });
    judge->show();
    judge->raise();
    judge->activateWindow();
    return *judge;
}

void present(PuzzleTab& tab) {
    if (!tab.workspace().settleEdits())
        return;
    tab.workspace().setPlaying(false);
    auto* presentation = new Presentation(tab.board());
    presentation->setGeometry(tab.window()->geometry()); // on the same screen
    presentation->showFullScreen();
    presentation->activateWindow();
}

void makeSlides(PuzzleTab& tab) {
    if (!tab.workspace().settleEdits())
        return;
    Playback& playback = tab.runner().playback();
    playback.setPlaying(false);
    (new SlidesDialog(*tab.window(), tab.runToExport(),
                      playback.isOpen() ? std::optional(playback.position()) : std::nullopt))
        ->open();
}

} // namespace

void fillTeachMenu(QMenu& menu, MainWindow& window) {
    menu.addAction(Tr::tr("&Present"), Qt::SHIFT | Qt::Key_F5, &window,
                   [&window] { present(window.currentTab()); });
    menu.addAction(Tr::tr("&Slides…"), &window, [&window] { makeSlides(window.currentTab()); });
    const std::array homework{
        menu.addAction(Tr::tr("Save the &Textbook Program…"), &window,
                       [&window] { window.currentTab().saveProgram(); }),
        menu.addSeparator(),
        menu.addAction(
            Tr::tr("&Worksheet…"), &window,
            [&window] { (new WorksheetDialog(window, window.currentTab().board().view()))->open(); }),
        menu.addAction(Tr::tr("Problem Pac&kage…"), &window, [&window] { showJudge(window).savePackage(); }),
        menu.addAction(Tr::tr("&Check a Program…"), Qt::CTRL | Qt::Key_J, &window,
                       [&window] { showJudge(window); })};
    QObject::connect(&window, &MainWindow::statusChanged, &menu, [&window, homework] {
        // A puzzle's own use of a key comes first, and the two would cancel each other.
        const QKeySequence usual(Qt::CTRL | Qt::Key_J);
        const bool taken =
            std::ranges::count(window.currentTab().findChildren<QShortcut*>(), usual, &QShortcut::key) > 0;
        const QList<QKeySequence> keys{usual, Qt::CTRL | Qt::SHIFT | Qt::Key_J};
        homework.back()->setShortcuts(keys.sliced(taken ? 1 : 0));
        for (QAction* action : homework)
            action->setEnabled(static_cast<bool>(window.currentTab().kind().problem));
    });
}

} // namespace puzzlebench
