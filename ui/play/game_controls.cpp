#include "ui/play/game_controls.h"

#include "ui/panels/controls.h"
#include "ui/panels/icon_button.h"
#include "ui/panels/labels.h"
#include "ui/play/replay_bar.h"

#include <QBoxLayout>
#include <QMenu>
#include <QShortcut>

namespace puzzlebench {
namespace {

/// Time counts only while the player can see an unfinished game.
bool timeCounts(BoardWidget& board) {
    return board.clock().isRunning() && board.isVisible() && board.isActiveWindow() && !board.showsPast() &&
           board.game() && !board.game()->ending();
}

void fillMoreMenu(QMenu& menu, BoardWidget& board, ReplayBar& replay) {
    menu.clear();
    if (!board.game())
        return;
    std::vector<Tool> tools = board.game()->moreTools();
    tools.push_back({.label = Tr::tr("Replay My Moves"),
                     .use = [&replay] { replay.start(); },
                     .enabled = replay.hasMoves(),
                     .beginsGroup = true});
    tools.push_back({.label = Tr::tr("Restart"), .use = [&board] { restartGame(board); }});
    for (const Tool& tool : tools) {
        if (tool.beginsGroup)
            menu.addSeparator();
        menu.addAction(tool.label, &board,
                       [&board, use = tool.use] {
                           board.setFocus();
                           board.act(use);
                       })
            ->setEnabled(tool.enabled);
    }
}

} // namespace

void restartGame(BoardWidget& board) {
    if (!board.game())
        return;
    const PuzzlePtr before = board.workspace().puzzle();
    board.clock().expectNewGame(0);
    board.edit(board.game()->freshFields(), Tr::tr("restart"));
    if (before == board.workspace().puzzle()) // only time had passed
        board.clock().reset();
}

QWidget* makeClockRow(BoardWidget& board) {
    QLabel* level = plainLabel({}, "heading");
    level->setObjectName("rating");
    QLabel* time = plainLabel({}, "clock");
    time->setObjectName("time");
    time->setWordWrap(false);
    time->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    time->setAccessibleDescription(Tr::tr("Time played")); // a name would be read in place of the time
    auto* pause = new IconButton("pause", {});
    pause->setObjectName("pause-game");
    pause->setFocusPolicy(Qt::TabFocus);
    const auto togglePause = [&board] {
        board.setFocus();
        board.setPaused(!board.clock().isPaused());
    };
    QObject::connect(pause, &QToolButton::clicked, &board, togglePause);
    new QShortcut(Qt::Key_F7, pause, &board, togglePause);
    QWidget* row = rowOf({level, time, pause}, 6);

    auto* ticks = new QTimer(row);
    ticks->setObjectName("ticks");
    ticks->setTimerType(Qt::PreciseTimer);
    ticks->callOnTimeout(row, [&board, time] {
        if (timeCounts(board))
            board.clock().tick();
        time->setText(board.clock().text());
    });
    ticks->start(std::chrono::seconds(1));
    QObject::connect(
        &board, &BoardWidget::refreshed, row, [=, &board, wasPaused = std::optional<bool>()]() mutable {
            const Playable* game = board.game();
            const auto* playable = dynamic_cast<const Playable*>(&board.editor());
            level->setText(playable ? playable->level() : QString());
            time->setText(board.clock().text());
            time->setVisible(game && game->showsClock());
            pause->setVisible(game);
            if (const bool paused = board.clock().isPaused(); std::exchange(wasPaused, paused) != paused)
                pause->become(paused ? "play" : "pause",
                              paused ? Tr::tr("Go on (F7)") : Tr::tr("Pause the game (F7)"));
            row->setVisible(game || !level->text().isEmpty());
        });
    return row;
}

QWidget* makeHelpRow(BoardWidget& board, ReplayBar& replay) {
    const auto asking = [&board](void (Playable::*ask)()) {
        return [&board, ask] {
            if (Playable* game = board.game()) {
                board.clock().start();
                (game->*ask)();
            }
        };
    };
    QToolButton* hint = makeButton(board, {{}, Tr::tr("Help with the next move"), hintModifier | Qt::Key_H},
                                   asking(&Playable::giveHint));
    hint->setObjectName("hint");
    QToolButton* check =
        makeButton(board, {{}, Tr::tr("Find out whether I have gone wrong"), Qt::CTRL | Qt::Key_I},
                   asking(&Playable::check));
    QToolButton* more = makeButton(board, {Tr::tr("More")}, [] {});
    more->setObjectName("more");
    more->setMenu(new QMenu(more));
    more->setPopupMode(QToolButton::InstantPopup);
    QObject::connect(more->menu(), &QMenu::aboutToShow, more,
                     [more, &board, &replay] { fillMoreMenu(*more->menu(), board, replay); });
    QWidget* row = rowOf({hint, check, more});
    for (const auto& [index, share] : {std::pair(0, 85), {1, 97}, {2, 62}})
        static_cast<QBoxLayout*>(row->layout())->setStretch(index, share);
    QObject::connect(&board, &BoardWidget::refreshed, row, [=, &board] {
        const Playable* game = board.game();
        row->setVisible(game);
        if (!game)
            return;
        hint->setText(game->hintLabel());
        check->setText(game->checkLabel());
        for (QToolButton* button : {hint, check})
            button->setEnabled(!game->ending());
    });
    return row;
}

} // namespace puzzlebench
