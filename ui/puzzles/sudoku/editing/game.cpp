#include "ui/puzzles/sudoku/editing/game.h"

#include <QSettings>

namespace puzzlebench::sudoku {
namespace {

QString settingOf(const Habit& habit) {
    return QString("sudoku/") + habit.field;
}

} // namespace

void Game::puzzleOpened() {
    const QSettings settings;
    for (const Habit& habit : {autoMarksHabit, digitFirstHabit, timerHabit})
        usual_[habit.field] = settings.value(settingOf(habit), habit.atFirst).toBool();
    clock_.expectNewGame(sudoku().play().seconds);
    chooseNone();
}

void Game::puzzleChanged(bool problemChanged) {
    if (problemChanged)
        clock_.expectNewGame(0);
    clock_.follow(painter().sharedPuzzle());
    if (!chosen_.empty() && chosen_.back() >= sudoku().shape().cells())
        chooseNone();
}

void Game::choose(int cell) {
    if (const auto place = std::ranges::lower_bound(chosen_, cell); place == chosen_.end() || *place != cell)
        chosen_.insert(place, cell);
}

QString Game::nameOf(const Cells& cells) const {
    return cells.size() == 1 ? sudoku().name(u"cell", cells.front())
                             : counted(std::ssize(cells), "cell", "cells");
}

bool Game::commit(const Play& play, const QString& description, QJsonObject others) {
    // Only what differs, so that a file's own spelling of the rest does not count as a change.
    const QJsonObject before = playFields(sudoku(), sudoku().play());
    const QJsonObject after = playFields(sudoku(), play);
    for (const QString& name : after.keys())
        if (after[name] != before[name])
            others.insert(name, after[name]);
    return host_.edit(others, description);
}

bool Game::has(const Habit& habit) const {
    // Without its marks, a pencil-mark grid would not show the puzzle.
    if (habit.choice == &Play::autoMarks && sudoku().isPencilMarkGrid())
        return true;
    return (sudoku().play().*habit.choice).value_or(usual_[habit.field]);
}

void Game::set(const Habit& habit, bool on, const QString& description) {
    QSettings().setValue(settingOf(habit), on);
    host_.edit({{habit.field, on}}, description);
}

void Game::toggleHighlight(int highlight) {
    Play play = sudoku().play();
    play.highlight = play.highlight == highlight ? 0 : highlight;
    commit(play, tr("change the highlight"));
}

void Game::fillInMarks() {
    Attempt filled = attempt();
    filled.fillInMarks();
    commit(filled.play(), tr("fill in the marks"));
}

void Game::clearMarks() {
    Attempt cleared = attempt();
    for (int cell = 0; cell < sudoku().shape().cells(); ++cell)
        cleared.clearMarks(cell);
    commit(cleared.play(), tr("clear the marks"));
}

void Game::clearColours() {
    Play play = sudoku().play();
    std::ranges::fill(play.colours, 0);
    commit(play, tr("clear the colours"));
}

Play Game::blankPlay() const {
    Play play = sudoku().play();
    std::ranges::fill(play.entries, 0);
    std::ranges::fill(play.marks, 0);
    std::ranges::fill(play.struck, 0);
    std::ranges::fill(play.colours, 0);
    play.order.clear();
    play.highlight = 0;
    play.seconds = 0;
    return play;
}

void Game::restart() {
    const PuzzlePtr before = painter().sharedPuzzle();
    clock_.expectNewGame(0);
    commit(blankPlay(), tr("restart"));
    if (before == painter().sharedPuzzle()) // only time had passed
        clock_.reset();
}

void Game::clearGivens() {
    commit(blankPlay(), tr("clear the grid"),
           {{"grid", sudoku().toRows(std::vector<int>(sudoku().shape().cells()))},
            {"candidates", QJsonArray()}});
    host_.setCursorSpot(0);
    chooseNone();
}

} // namespace puzzlebench::sudoku
