#include "ui/puzzles/sudoku/editing/game.h"

#include "solvers/puzzles/sudoku/constraints/rule_fields.h"
#include "ui/puzzles/sudoku/drawing/mark_places.h"

#include <QSettings>

#include <numeric>

namespace puzzlebench::sudoku {
namespace {

QString settingOf(const Preference& preference) {
    return QString("sudoku/") + preference.field;
}

} // namespace

void Game::puzzleOpened() {
    const QSettings settings;
    for (const Preference& preference :
         {autoMarksPreference, digitFirstPreference, timerPreference, clashesPreference, checkingPreference})
        usual_[preference.field] = settings.value(settingOf(preference), preference.byDefault).toBool();
    chooseNone();
}

void Game::puzzleChanged() {
    if (!chosen_.empty() && chosen_.back() >= sudoku().shape().cells())
        chooseNone();
}

void Game::choose(int cell) {
    if (const auto place = std::ranges::lower_bound(chosen_, cell); place == chosen_.end() || *place != cell)
        chosen_.insert(place, cell);
}

void Game::chooseAll() {
    chosen_.resize(sudoku().shape().cells());
    std::iota(chosen_.begin(), chosen_.end(), 0);
}

void Game::chooseAlike(int cell, bool coloursFirst) {
    const Attempt now = attempt();
    Candidates digits(sudoku().shape().cells());
    for (int other = 0; other < std::ssize(digits); ++other)
        digits[other] = now.digitAt(other) == 0 ? 0 : only(now.digitAt(other));
    const Candidates& colours = now.play().colours;
    for (const Candidates& sets :
         {coloursFirst ? colours : digits, coloursFirst ? digits : colours, now.marks(), now.corners()}) {
        if (sets[cell] == 0)
            continue;
        for (int other = 0; other < std::ssize(sets); ++other)
            if ((sets[other] & sets[cell]) == sets[cell])
                choose(other);
        return;
    }
}

Annotations Game::annotations() const {
    const Attempt now = attempt();
    const Play& play = now.play();
    const bool hidesClashes = !has(clashesPreference);
    return {.marks = now.marks(),
            .corners = now.corners(),
            .colours = play.colours,
            .markColours = play.markColours,
            .lines = play.lines,
            .highlight = play.highlight,
            .hidesClashes = hidesClashes,
            .faults = hidesClashes ? Cells() : now.clashes(),
            .solved = now.isSolved()};
}

Anchor Game::anchorAt(const Click& click) const {
    return {click.spot, MarkPlaces(geometry(), annotations(), click.spot).digitAt(click.point)};
}

QString Game::nameOf(const Cells& cells) const {
    return cells.size() == 1 ? sudoku().name(u"cell", cells.front())
                             : Tr::tr("%Ln cells", nullptr, std::ssize(cells));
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

bool Game::commitClues(const Clues& clues, const QString& description) {
    const QJsonObject before = writeClues(sudoku().shape(), sudoku().layout().clues());
    QJsonObject changes = writeClues(sudoku().shape(), clues);
    for (const QString& name : before.keys())
        if (changes[name] == before[name])
            changes.remove(name);
    return changes.isEmpty() || host_.edit(changes, description);
}

void Game::setSwitch(const ConstraintKind& rule, bool on) {
    Clues clues = sudoku().layout().clues();
    std::erase(clues, Clue{&rule});
    if (on)
        clues.push_back({&rule});
    commitClues(clues, Tr::tr("switch %1").arg(Tr::tr(rule.title)));
}

bool Game::has(const Preference& preference) const {
    // Without its marks, a pencil-mark grid would not show the puzzle.
    if (preference.choice == &Play::autoMarks && sudoku().isPencilMarkGrid())
        return true;
    return (sudoku().play().*preference.choice).value_or(usual_[preference.field]);
}

void Game::set(const Preference& preference, bool on, const QString& description) {
    QSettings().setValue(settingOf(preference), on);
    host_.edit({{preference.field, on}}, description);
}

void Game::toggleHighlight(int highlight) {
    Play play = sudoku().play();
    play.highlight = play.highlight == highlight ? 0 : highlight;
    commit(play, Tr::tr("change the highlight"));
}

Cells Game::openFor(const Cells& cells, int digit, const Candidates& possible) const {
    Cells open = cells;
    std::erase_if(open, [&](int cell) { return !(possible[cell] & only(digit)); });
    if (open.empty()) {
        const Attempt now = attempt();
        const bool filled = std::ranges::all_of(cells, [&](int cell) { return now.digitAt(cell) != 0; });
        host().complain(
            filled
                ? Tr::tr("Only an empty cell takes pencil marks.")
                : Tr::tr("The rules already keep %1 out of %2.").arg(sudoku().symbol(digit), nameOf(cells)));
    }
    return open;
}

void Game::toggleCorners(const Cells& cells, int digit) {
    Attempt marked(sudoku(), false, has(clashesPreference));
    const Cells open = openFor(cells, digit, marked.markable());
    const Candidates before = marked.play().corners;
    const bool everywhere = std::ranges::all_of(open, [&](int cell) { return before[cell] & only(digit); });
    for (const int cell : open)
        marked.setCorners(cell, everywhere ? before[cell] & ~only(digit) : before[cell] | only(digit));
    commit(marked.play(), Tr::tr("change the corner marks of %1").arg(nameOf(open)));
}

void Game::toggleMarks(const Cells& cells, int digit) {
    Attempt marked = attempt();
    const Candidates shown = marked.marks();
    const Cells open = openFor(cells, digit, marked.markable());
    const QString symbol = sudoku().symbol(digit);
    const bool striking = std::ranges::all_of(open, [&](int cell) { return shown[cell] & only(digit); });
    for (const int cell : open) {
        if (!striking)
            marked.mark(cell, digit);
        else if (shown[cell] == only(digit) && !has(autoMarksPreference))
            marked.clearMarks(cell); // a cell without notes claims nothing
        else
            marked.strike(cell, digit);
    }
    commit(marked.play(),
           (striking ? Tr::tr("strike %1 from %2") : Tr::tr("mark %1 in %2")).arg(symbol, nameOf(open)));
}

void Game::fillInMarks() {
    Attempt filled = attempt();
    filled.fillInMarks();
    commit(filled.play(), Tr::tr("fill in the marks"));
}

void Game::clearMarks() {
    Attempt cleared = attempt();
    for (int cell = 0; cell < sudoku().shape().cells(); ++cell) {
        cleared.clearMarks(cell);
        cleared.setCorners(cell, 0);
    }
    commit(cleared.play(), Tr::tr("clear the marks"));
}

void Game::clearColours() {
    Play play = sudoku().play();
    std::ranges::fill(play.colours, 0);
    play.markColours.clear();
    commit(play, Tr::tr("clear the colours"));
}

void Game::clearLines() {
    Play play = sudoku().play();
    play.lines.clear();
    commit(play, Tr::tr("clear the lines"));
}

void Game::clearGivens() {
    Play play = sudoku().play();
    play.wipe();
    commit(play, Tr::tr("clear the grid"),
           {{"grid", sudoku().toRows(std::vector<int>(sudoku().shape().cells()))},
            {"candidates", QJsonArray()}});
    host_.setCursorSpot(0);
    chooseNone();
}

} // namespace puzzlebench::sudoku
