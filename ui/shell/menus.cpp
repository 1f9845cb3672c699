#include "ui/shell/menus.h"

#include "ui/collection/collection_panel.h"
#include "ui/help/manual_window.h"
#include "ui/help/shortcut_sheet.h"
#include "ui/panels/questions.h"
#include "ui/shell/appearance.h"
#include "ui/shell/earlier_work_menu.h"
#include "ui/shell/main_window.h"
#include "ui/shell/puzzle_tab.h"
#include "ui/shell/teach_menu.h"
#include "ui/watch/code/pseudocode_pane.h"
#include "ui/watch/playback/step_motion.h"
#include "ui/watch/quiz/quiz.h"
#include "ui/watch/race/race_window.h"
#include "ui/watch/tree/diagram_pane.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>

namespace puzzlebench {
namespace {

/// The manual's keys come first and work on every desktop; some desktops have no standard key for the action.
QList<QKeySequence> standardKeysAnd(QKeySequence::StandardKey standard, QList<QKeySequence> keys) {
    for (const QKeySequence& key : QKeySequence::keyBindings(standard))
        if (!keys.contains(key))
            keys.append(key);
    return keys;
}

/// In the Play view, a slip of the finger must not spoil the game.
bool mayShowAnswer(PuzzleTab& tab) {
    return !tab.workspace().isPlaying() ||
           askDespiteRisk(
               tab, Tr::tr("Show the Answer"),
               Tr::tr("This shows the answer to the puzzle that you are playing. Your game is kept."),
               Tr::tr("Show the answer"));
}

class MenuBuilder {
public:
    explicit MenuBuilder(MainWindow& window)
        : window_(window),
          toolBar_(*window.addToolBar(Tr::tr("Main"))),
          runBar_(*window.addToolBar(Tr::tr("Run"))),
          gameBar_(*window.addToolBar(Tr::tr("Game"))),
          play_(new QAction(&window)) {
        for (QToolBar* bar : {&toolBar_, &runBar_, &gameBar_})
            bar->setMovable(false);
        play_->setShortcut(Qt::Key_F2);
        QObject::connect(play_, &QAction::triggered, &window, [&window] {
            Workspace& workspace = window.currentTab().workspace();
            workspace.setPlaying(!workspace.isPlaying());
        });
        addButton(play_, {})->setObjectName("play-view");
        toolBar_.addSeparator();
        onStatus([play = play_, &runBar = runBar_, &gameBar = gameBar_](PuzzleTab& tab) {
            const bool playing = tab.workspace().isPlaying();
            play->setEnabled(tab.kind().isPlayable());
            play->setText(playing ? Tr::tr("Back to the Wor&kbench") : Tr::tr("&Play by Hand"));
            play->setIconText(playing ? Tr::tr("Workbench") : Tr::tr("Play"));
            const QString tip = playing ? Tr::tr("Edit, solve and study the puzzle (F2)")
                                        : Tr::tr("Play the puzzle by hand, with a clock and hints (F2)");
            play->setToolTip(play->isEnabled() ? tip : Tr::tr("This puzzle has nothing to find by hand"));
            runBar.setHidden(playing);
            gameBar.setVisible(playing && tab.board().view().newGame);
        });
    }

    void addFileMenu() {
        QMenu& menu = addMenu(Tr::tr("&File"));
        FileActions& files = window_.files();
        QAction* fresh = add(menu, {}, QKeySequence::New, [](PuzzleTab& tab) { tab.startNew(); });
        addButton(fresh, Tr::tr("New game"), &gameBar_);
        onStatus([fresh](PuzzleTab& tab) {
            fresh->setText(tab.board().view().startNew ? Tr::tr("&New…") : Tr::tr("&New"));
        });
        addButton(
            add(menu, Tr::tr("&Open…"), QKeySequence::Open, [&files](PuzzleTab&) { files.chooseAndOpen(); }),
            Tr::tr("Open"));
        QMenu* recent = menu.addMenu(Tr::tr("Open &Recent"));
        QObject::connect(recent, &QMenu::aboutToShow, &files,
                         [&files, recent] { files.fillRecentMenu(*recent); });
        QMenu* earlier = menu.addMenu(Tr::tr("Earlier &Work"));
        QObject::connect(earlier, &QMenu::aboutToShow, &window_, [window = &window_, earlier] {
            fillEarlierWorkMenu(*earlier, window->currentTab());
        });
        addButton(
            add(menu, Tr::tr("&Save"), QKeySequence::Save, [&files](PuzzleTab& tab) { files.save(tab); }),
            Tr::tr("Save"));
        add(menu, Tr::tr("Save &As…"), {}, [&files](PuzzleTab& tab) {
            files.saveAs(tab);
        })->setShortcuts(standardKeysAnd(QKeySequence::SaveAs, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}));
        QMenu* exports = menu.addMenu(Tr::tr("&Export"));
        window_.exports().fillMenu(*exports);
        addButton(exports->menuAction(), Tr::tr("Export"));
        QAction* print = add(menu, Tr::tr("&Print…"), QKeySequence::Print,
                             [](PuzzleTab& tab) { tab.board().view().print(tab.board()); });
        onStatus([print](PuzzleTab& tab) { print->setVisible(static_cast<bool>(tab.board().view().print)); });
        menu.addSeparator();
        menu.addAction(Tr::tr("&Quit"), &window_, &QWidget::close)
            ->setShortcuts(standardKeysAnd(QKeySequence::Quit, {Qt::CTRL | Qt::Key_Q}));
    }

    void addEditAndPuzzleMenus() {
        QMenu& edit = addMenu(Tr::tr("&Edit"));
        QAction* undo =
            add(edit, Tr::tr("&Undo"), QKeySequence::Undo, [](PuzzleTab& tab) { tab.document().undo(); });
        QAction* redo = add(edit, Tr::tr("&Redo"), {}, [](PuzzleTab& tab) { tab.document().redo(); });
        redo->setShortcuts(
            standardKeysAnd(QKeySequence::Redo, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}));
        QAction* back =
            add(edit, Tr::tr("&Back to the Earlier Puzzle"), Qt::ALT | Qt::Key_Left, goBackToEarlierPuzzle);
        back->setToolTip(Tr::tr("Goes back to the puzzle that this one has replaced (Alt+Left)"));
        onStatus([undo, redo, back](PuzzleTab& tab) {
            back->setEnabled(!tab.workspace().earlierWork().empty());
            const Document& history = tab.document();
            undo->setEnabled(tab.workspace().canUndo());
            redo->setEnabled(tab.workspace().canRedo());
            undo->setText(Tr::tr("&Undo %1").arg(history.undoText().replace('&', "&&")).trimmed());
            redo->setText(Tr::tr("&Redo %1").arg(history.redoText().replace('&', "&&")).trimmed());
        });
        edit.addSeparator();
        edit.addAction(Tr::tr("&Copy Puzzle"), QKeySequence::Copy, &window_.exports(),
                       &ExportActions::copyPuzzle);
        window_.exports().addFormsMenu(edit, Tr::tr("Copy Puzzle &As"), ExportActions::Target::Clipboard);
        edit.addAction(Tr::tr("&Paste Puzzle"), QKeySequence::Paste, &window_, &MainWindow::paste);

        addPuzzleMenu();
        addButton(back, Tr::tr("Earlier"));
        toolBar_.addSeparator();
        addButton(undo, Tr::tr("Undo"));
        addButton(redo, Tr::tr("Redo"));
    }

    void addRunMenu() {
        QMenu& menu = addMenu(Tr::tr("&Run"));
        ExportActions& exports = window_.exports();
        FileActions& files = window_.files();
        addButton(add(menu, Tr::tr("&Solve"), Qt::Key_F5,
                      [](PuzzleTab& tab) {
                          if (mayShowAnswer(tab))
                              tab.workspace().solve();
                      }),
                  Tr::tr("Solve  F5"), &runBar_)
            ->setObjectName("solve");
        addButton(add(menu, Tr::tr("&Watch"), Qt::Key_F6,
                      [](PuzzleTab& tab) {
                          if (mayShowAnswer(tab))
                              tab.workspace().watch();
                      }),
                  Tr::tr("Watch  F6"), &runBar_);
        QAction* race = add(menu, Tr::tr("R&ace Two Methods"), Qt::SHIFT | Qt::Key_F6, [](PuzzleTab& tab) {
            if (mayShowAnswer(tab) && tab.workspace().settleEdits())
                (new RaceWindow(tab.document().puzzle(), tab.board().currentPainter(),
                                tab.workspace().method(), *tab.window()))
                    ->show();
        });
        addButton(race, Tr::tr("Race"), &runBar_);
        QAction* stop = add(menu, Tr::tr("S&top"), Qt::Key_Escape, [&exports, &files](PuzzleTab& tab) {
            tab.workspace().stop();
            files.stopLoading();
            exports.stop();
        });
        addButton(stop, Tr::tr("Stop"), &runBar_);
        menu.addSeparator();
        const std::array playing{add(menu, Tr::tr("&Pause or Play"), Qt::Key_F7,
                                     [](PuzzleTab& tab) {
                                         tab.runner().playback().setPlaying(
                                             !tab.runner().playback().isPlaying());
                                     }),
                                 add(menu, Tr::tr("Step &Forward"), Qt::Key_F8,
                                     [](PuzzleTab& tab) { tab.runner().playback().stepBy(1); }),
                                 add(menu, Tr::tr("Step &Back"), Qt::SHIFT | Qt::Key_F8,
                                     [](PuzzleTab& tab) { tab.runner().playback().stepBy(-1); })};
        QMenu& jumps = *menu.addMenu(Tr::tr("&Jump To"));
        addJumps(jumps);
        QAction* quiz = add(menu, Tr::tr("&Quiz"), Qt::CTRL | Qt::Key_F6,
                            [](PuzzleTab& tab) { tab.quiz().setOn(!tab.quiz().isOn()); });
        quiz->setCheckable(true);
        onStatus([quiz](PuzzleTab& tab) {
            quiz->setChecked(tab.quiz().isOn());
            quiz->setEnabled(tab.quiz().isOn() || tab.quiz().isOffered());
        });
        menu.addSeparator();
        const std::array browsing{add(menu, Tr::tr("&Next Solution"), Qt::Key_F3,
                                      [](PuzzleTab& tab) { tab.workspace().solutions().stepBy(1); }),
                                  add(menu, Tr::tr("P&revious Solution"), Qt::SHIFT | Qt::Key_F3,
                                      [](PuzzleTab& tab) { tab.workspace().solutions().stepBy(-1); })};
        onStatus([=, &exports, &files, &jumps](PuzzleTab& tab) {
            jumps.setEnabled(tab.runner().playback().isOpen());
            stop->setEnabled(tab.workspace().canStop() || exports.isExporting() || files.isLoading());
            for (QAction* action : playing)
                action->setEnabled(tab.runner().playback().isOpen());
            for (QAction* action : browsing)
                action->setEnabled(tab.workspace().solutions().isOpen());
        });
    }

    void addTeachMenu() {
        QMenu& menu = addMenu(Tr::tr("&Teach"));
        fillTeachMenu(menu, window_);
        addButton(menu.menuAction(), Tr::tr("Teach"), &runBar_);
    }

    void addCollectionMenu() {
        QMenu& menu = addMenu(Tr::tr("&Collection"));
        QAction* table = add(menu, Tr::tr("Show the &Table"), Qt::CTRL | Qt::Key_T,
                             [](PuzzleTab& tab) { tab.showTable(!tab.showsTable()); });
        table->setCheckable(true);
        add(menu, Tr::tr("&Next Puzzle"), Qt::Key_F4, [](PuzzleTab& tab) { tab.collection()->stepBy(1); });
        add(menu, Tr::tr("&Previous Puzzle"), Qt::SHIFT | Qt::Key_F4,
            [](PuzzleTab& tab) { tab.collection()->stepBy(-1); });
        menu.addSeparator();
        QAction* solveAll = add(menu, Tr::tr("Solve &All"), Qt::CTRL | Qt::Key_F5, [](PuzzleTab& tab) {
            tab.showTable(true);
            tab.collection()->solveAll();
        });
        addPanelMenu(menu, Tr::tr("&Sort By"), &CollectionPanel::fillSortMenu);
        add(menu, Tr::tr("&Filter"), QKeySequence::Find, [](PuzzleTab& tab) {
            tab.showTable(true);
            tab.collection()->focusFilters();
        });
        addPanelMenu(menu, Tr::tr("Filter by This &Row"), &CollectionPanel::fillFilterMenu);
        QAction* exporting =
            addPanelMenu(menu, Tr::tr("&Export the Rows Shown"), &CollectionPanel::fillExportMenu);
        menu.addSeparator();
        add(menu, Tr::tr("&Close the Collection"), {},
            [](PuzzleTab& tab) { tab.workspace().closeCollection(); });

        toolBar_.addSeparator();
        QToolButton* button = addButton(table, Tr::tr("Table"));
        button->setToolTip(Tr::tr("Shows or hides the table of a file with many puzzles (Ctrl+T)"));
        onStatus([=, &menu](PuzzleTab& tab) {
            for (QAction* action : menu.actions())
                action->setEnabled(tab.collection());
            for (QAction* action : {solveAll, exporting})
                action->setEnabled(tab.collection() && !tab.collection()->source().isBusy());
            table->setChecked(tab.showsTable());
        });
    }

    void addViewMenu(Appearance& appearance) {
        constexpr double zoomStep = 1.5;
        QMenu& menu = addMenu(Tr::tr("&View"));
        menu.addAction(play_);
        addFoldItem(menu, Tr::tr("Left Pa&nel"), Qt::CTRL | Qt::Key_BracketLeft, &Folds::rules);
        addFoldItem(menu, Tr::tr("&Right Panel"), Qt::CTRL | Qt::Key_BracketRight, &Folds::answer);
        menu.addSeparator();
        add(menu, Tr::tr("Zoom &In"), {}, [](PuzzleTab& tab) { tab.board().zoomBy(zoomStep); })
            ->setShortcuts(
                standardKeysAnd(QKeySequence::ZoomIn, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}));
        add(menu, Tr::tr("Zoom &Out"), QKeySequence::ZoomOut,
            [](PuzzleTab& tab) { tab.board().zoomBy(1 / zoomStep); });
        add(menu, Tr::tr("&Fit the Board"), Qt::CTRL | Qt::Key_0,
            [](PuzzleTab& tab) { tab.board().zoomToFit(); });
        menu.addSeparator();
        addPaneItem(menu, Tr::tr("Search &Tree or Layers"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
                    &PuzzleTab::diagramPane);
        addPaneItem(menu, Tr::tr("The Algorithm in &Words and Code"), Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                    &PuzzleTab::pseudocodePane);
        menu.addSeparator();
        appearance.addChoicesTo(menu);
        menu.addSeparator();
        StepMotion::addSwitchTo(menu);
    }

    void addHelpMenu() {
        QMenu& menu = addMenu(Tr::tr("&Help"));
        add(menu, Tr::tr("&Manual"), {}, [](PuzzleTab& tab) {
            ManualWindow::of(*tab.window()).showPage("window.md");
        })->setShortcuts(standardKeysAnd(QKeySequence::HelpContents, {Qt::Key_F1}));
        add(menu, Tr::tr("This &Puzzle"), Qt::SHIFT | Qt::Key_F1,
            [](PuzzleTab& tab) { ManualWindow::of(*tab.window()).showPage("puzzles.md#" + tab.kind().id); });
        add(menu, Tr::tr("&Keyboard Shortcuts"), Qt::CTRL | Qt::Key_F1, [window = &window_](PuzzleTab& tab) {
            ManualWindow::of(*window).showText(shortcutSheet(*window->menuBar(), tab, tab.kind().title));
        });
        menu.addSeparator();
        menu.addAction(Tr::tr("&About"), &window_, [window = &window_] {
            QMessageBox::about(
                window, Tr::tr("About"),
                Tr::tr("Puzzle Workbench %1\n\nExact answers to combinatorial puzzles, and the methods "
                       "that find them.\n\nMIT licence. Built with Qt, GMP, Abseil, CaDiCaL and giflib.")
                    .arg(PUZZLEBENCH_VERSION));
        });
    }

private:
    using OnTab = std::function<void(PuzzleTab&)>;

    void addPuzzleMenu() {
        QMenu& menu = addMenu(Tr::tr("&Puzzle"));
        QMenu* examples = menu.addMenu(Tr::tr("&Examples"));
        QObject::connect(examples, &QMenu::aboutToShow, &window_, [window = &window_, examples] {
            examples->clear();
            PuzzleTab& tab = window->currentTab();
            for (const Example& example : tab.examples())
                examples->addAction(example.title, window, [&tab, &example] {
                    tab.workspace().replace(validate(example.draft), {example.title});
                });
        });
        addButton(examples->menuAction(), Tr::tr("Examples"));
        menu.addSeparator();
        menu.addAction(Tr::tr("&Next Tab"), QKeySequence::NextChild, &window_,
                       [window = &window_] { window->moveAlongTabs(1); });
        menu.addAction(Tr::tr("&Previous Tab"), QKeySequence::PreviousChild, &window_,
                       [window = &window_] { window->moveAlongTabs(-1); });
        menu.addSeparator();
        for (PuzzleTab* tab : window_.tabs())
            menu.addAction(tab->kind().title, &window_,
                           [window = &window_, tab] { window->showTab(tab->kind()); });
    }

    void addJumps(QMenu& menu) {
        const std::array jumps{
            std::tuple(Landmark::Guess, Qt::Key_F9, Tr::tr("Next &Guess"), Tr::tr("Previous Guess")),
            std::tuple(Landmark::Backtrack, Qt::Key_F11, Tr::tr("Next &Backtrack"),
                       Tr::tr("Previous Backtrack")),
            std::tuple(Landmark::Solution, Qt::Key_F12, Tr::tr("Next &Solution"),
                       Tr::tr("Previous Solution")),
            std::tuple(Landmark::Phase, Qt::Key_F10, Tr::tr("Next &Phase"), Tr::tr("Previous Phase"))};
        for (const auto& [landmark, key, next, previous] : jumps)
            for (const bool forwards : {true, false}) {
                QAction* jump = add(menu, forwards ? next : previous,
                                    forwards ? QKeySequence(key) : QKeySequence(Qt::SHIFT | key),
                                    [to = landmark, forwards](PuzzleTab& tab) {
                                        tab.runner().playback().jump(to, forwards);
                                    });
                onStatus([jump, to = landmark](PuzzleTab& tab) {
                    jump->setEnabled(tab.runner().playback().offers(to));
                });
            }
    }

    /// A submenu that the open tab's table fills.
    QAction* addPanelMenu(QMenu& parent, const QString& title, void (CollectionPanel::*fill)(QMenu&)) {
        QMenu* menu = parent.addMenu(title);
        QObject::connect(menu, &QMenu::aboutToShow, &window_, [window = &window_, menu, fill] {
            qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
            menu->clear();
            if (CollectionPanel* panel = window->currentTab().collection())
                (panel->*fill)(*menu);
        });
        return menu->menuAction();
    }

    void addFoldItem(QMenu& menu, const QString& text, const QKeySequence& key, bool Folds::* side) {
        QAction* item = add(menu, text, key, [side](PuzzleTab& tab) {
            Folds folds = PuzzleTab::folds();
            folds.*side = !(folds.*side);
            tab.setFolds(folds);
        });
        item->setCheckable(true);
        onStatus([item, side](PuzzleTab& tab) {
            item->setChecked(!(PuzzleTab::folds().*side));
            item->setEnabled(!tab.workspace().isPlaying());
        });
    }

    template <class Pane>
    void addPaneItem(QMenu& menu, const QString& text, const QKeySequence& key,
                     Pane& (PuzzleTab::*pane)() const) {
        QAction* item = add(menu, text, key,
                            [pane](PuzzleTab& tab) { (tab.*pane)().setWanted(!(tab.*pane)().isWanted()); });
        item->setCheckable(true);
        onStatus([item, pane](PuzzleTab& tab) { item->setChecked((tab.*pane)().isWanted()); });
    }

    QMenu& addMenu(const QString& title) { return *window_.menuBar()->addMenu(title); }

    QAction* add(QMenu& menu, const QString& text, const QKeySequence& shortcut, OnTab act) {
        return menu.addAction(text, shortcut, &window_,
                              [window = &window_, act = std::move(act)] { act(window->currentTab()); });
    }

    QToolButton* addButton(QAction* action, const QString& label, QToolBar* bar = nullptr) {
        bar = bar ? bar : &toolBar_;
        action->setIconText(label);
        bar->addAction(action);
        auto* button = static_cast<QToolButton*>(bar->widgetForAction(action));
        if (action->menu())
            button->setPopupMode(QToolButton::InstantPopup);
        return button;
    }

    void onStatus(OnTab update) {
        QObject::connect(&window_, &MainWindow::statusChanged, &window_,
                         [window = &window_, update = std::move(update)] { update(window->currentTab()); });
    }

    MainWindow& window_;
    QToolBar& toolBar_;
    /// The Play view shows the second in place of the first.
    QToolBar& runBar_;
    QToolBar& gameBar_;
    QAction* play_;
};

} // namespace

void addMenus(MainWindow& window, Appearance& appearance) {
    MenuBuilder builder(window);
    builder.addFileMenu();
    builder.addEditAndPuzzleMenus();
    builder.addRunMenu();
    builder.addTeachMenu();
    builder.addCollectionMenu();
    builder.addViewMenu(appearance);
    builder.addHelpMenu();
}

} // namespace puzzlebench
