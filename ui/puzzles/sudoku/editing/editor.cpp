#include "ui/puzzles/sudoku/editing/editor.h"

#include "solvers/puzzles/sudoku/logic/method.h"
#include "solvers/puzzles/sudoku/logic/wording.h"
#include "solvers/puzzles/sudoku/model/grid.h"
#include "ui/puzzles/sudoku/drawing/constraint_picture.h"
#include "ui/puzzles/sudoku/drawing/step_picture.h"

namespace puzzlebench::sudoku {
namespace {

bool isArrow(int key) {
    return key >= Qt::Key_Left && key <= Qt::Key_Down;
}

bool posesNothing(const Sudoku& sudoku) {
    return std::ranges::max(sudoku.givens()) == 0 && sudoku.layout().cages().empty() &&
           !sudoku.isPencilMarkGrid();
}

QString resultAndLegend(const Sudoku& sudoku, const logic::Deduction& step) {
    constexpr qsizetype longestResult = 44;
    const QString result = logic::word(sudoku, step).result;
    return ((result.size() > longestResult ? result.first(longestResult) + "…" : result) + "      " +
            legendOf(step))
        .trimmed();
}

} // namespace

SudokuEditor::SudokuEditor(EditorHost& board)
    : EditorOf(board), game_(board), coach_(game_), pens_{makeEntriesPen(game_), makeMarksPen(game_),
                                                          makeColoursPen(game_), makeGivensPen(game_),
                                                          makeRegionsPen(game_), makeCagesPen(game_)} {}

void SudokuEditor::setMode(Mode mode) {
    const bool wasPlaying = isPlaying();
    mode_ = mode;
    if (!wasPlaying || !isPlaying()) {
        coach_.dismiss();
        game_.chooseNone();
    }
    pen().moved();
    host().showHandWork();
}

void SudokuEditor::puzzleOpened() {
    game_.puzzleOpened();
    mode_ = puzzle().play().regionDraft.empty() ? Mode::Entries : Mode::Regions;
}

void SudokuEditor::puzzleChanged(bool problemChanged) {
    game_.puzzleChanged(problemChanged);
    pen().moved();
    coach_.puzzleChanged(problemChanged);
    if (!problemChanged)
        return;
    if (isPlaying() && posesNothing(puzzle()))
        mode_ = Mode::Givens;
    appraiser_.follow(painter().sharedPuzzle(), [this] {
        if (host().scene().mode == Scene::Mode::Rest)
            host().showHandWork();
        host().refresh();
    });
}

std::any SudokuEditor::notes() const {
    Sheet sheet;
    if (isPlaying()) {
        const Attempt attempt = game_.attempt();
        sheet = {.marks = attempt.marks(),
                 .colours = attempt.play().colours,
                 .highlight = attempt.play().highlight,
                 .faults = attempt.clashes(),
                 .solved = attempt.isSolved()};
    } else if (puzzle().isPencilMarkGrid()) {
        sheet.marks = puzzle().allowed();
    }
    pen().annotate(sheet);
    if (puzzle().play().regionDraft.empty())
        sheet.contradiction = appraisal().faults;
    if (const auto& advice = coach_.advice(); advice && advice->draw)
        advice->draw(sheet);
    return sheet;
}

void SudokuEditor::paintOver(Canvas& canvas) const {
    if (game_.chosen().size() < 2 || host().scene().mode != Scene::Mode::Rest)
        return;
    const QColor accent = canvas.theme().accent;
    canvas.path(painter().geometry().outline(game_.chosen()),
                {.fill = veil(accent, 0.12), .outline = accent, .width = 3 / canvas.scale()});
}

QString SudokuEditor::spotName(int spot) const {
    const int digit = digitIn(host().scene().board[spot]);
    QStringList parts{digit == 0 ? tr("empty") : puzzle().symbol(digit)};
    if (puzzle().givens()[spot] != 0)
        parts.append(tr("given"));
    if (std::ranges::count(clashingCells(puzzle().layout(), host().scene().board), spot) > 0)
        parts.append(tr("clashes"));
    if (const auto* sheet = std::any_cast<Sheet>(&host().scene().notes)) {
        if (digit == 0 && !sheet->marks.empty() && sheet->marks[spot] != 0)
            parts.front() = tr("marked %1").arg(puzzle().name(u"digits", sheet->marks[spot]));
        if (!sheet->colours.empty() && sheet->colours[spot] != 0)
            parts.append(tr(swatch(sheet->colours[spot]).name).toLower());
    }
    if (const std::vector<int>& regions = puzzle().layout().variant().regions; !regions.empty())
        parts.append(tr("in region %1").arg(regions[spot] + 1));
    if (const Cage* cage = puzzle().layout().cageOf(spot))
        parts.append(tr("in a cage of %1 with the sum %2")
                         .arg(counted(std::ssize(cage->cells), "cell", "cells"))
                         .arg(cage->sum));
    return puzzle().name(u"cell", spot) + ": " + parts.join("; ");
}

/// After any input: the player is at work, so the clock runs and the grid takes the place of an answer.
void SudokuEditor::touch() {
    if (isPlaying())
        game_.clock().start();
    host().showHandWork();
}

void SudokuEditor::press(const Click& click) {
    pen().press(click);
    touch();
}

void SudokuEditor::drag(const Click& click) {
    pen().drag(click);
    touch();
}

void SudokuEditor::release(const Click& click) {
    pen().release(click);
    touch();
}

void SudokuEditor::stepCursor(int key) {
    constexpr std::array<QPoint, 4> leftUpRightDown{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    const Shape& shape = puzzle().shape();
    const QPoint step = leftUpRightDown.at(key - Qt::Key_Left);
    const auto within = [&](int line) { return std::clamp(line, 0, shape.size() - 1); };
    const int from = host().cursorSpot();
    host().setCursorSpot(within(shape.row(from) + step.y()) * shape.size() +
                         within(shape.column(from) + step.x()));
    pen().moved();
}

bool SudokuEditor::type(int /*spot*/, int key, const QString& text) {
    if (isArrow(key)) {
        game_.chooseNone();
        stepCursor(key);
    } else if (key == Qt::Key_Escape) {
        game_.chooseNone();
        pen().moved();
        coach_.dismiss();
    } else if (!pen().type(key, text) && !(isPlaying() && typePlayingKey(key, text))) {
        return false;
    }
    touch();
    return true;
}

bool SudokuEditor::typePlayingKey(int key, const QString& text) {
    const int size = puzzle().shape().size();
    const int highlight = std::max(puzzle().play().highlight, 0);
    if (key == Qt::Key_Space && !game_.has(digitFirstHabit))
        setMode(mode_ == Mode::Entries ? Mode::Marks : Mode::Entries);
    else if (text == "?")
        coach_.advance();
    else if (text == "]" || text == "[")
        game_.toggleHighlight((highlight + (text == "]" ? 1 : size)) % (size + 1));
    else
        return false;
    return true;
}

bool SudokuEditor::typeWith(int spot, int key, Qt::KeyboardModifiers modifiers) {
    // Some keyboards need Shift for a figure, and Ctrl with a letter is a shortcut.
    const bool isFigure = key >= Qt::Key_0 && key <= Qt::Key_9;
    const bool isLetter = key >= Qt::Key_A && key <= Qt::Key_Z;
    const int digit = isPlaying() && (isFigure || isLetter) ? puzzle().digitOf(QChar(key)).value_or(0) : 0;
    if (isArrow(key) && modifiers == Qt::ShiftModifier) {
        game_.choose(spot);
        stepCursor(key);
        game_.choose(host().cursorSpot());
    } else if (digit != 0 &&
               (isFigure ? modifiers.testFlag(Qt::ControlModifier) : modifiers == Qt::ShiftModifier)) {
        toggleMarks(game_, game_.targets(), digit);
    } else if (digit != 0 && isFigure && modifiers.testFlag(Qt::AltModifier)) {
        game_.toggleHighlight(digit);
    } else {
        return false;
    }
    touch();
    return true;
}

bool SudokuEditor::alwaysShowsCursor() const {
    return !(isPlaying() && (game_.has(digitFirstHabit) || coach_.stepShown())) && game_.chosen().size() < 2;
}

std::vector<Tool> SudokuEditor::tools() {
    if (host().scene().mode == Scene::Mode::Running) // the board can use the room
        return {};
    std::vector<Tool> tools = pen().tools();
    for (Tool& tool : tools)
        tool.use = [this, use = std::move(tool.use)] {
            use();
            touch();
        };
    return tools;
}

QString SudokuEditor::hint() const {
    if (const logic::Deduction* step = coach_.stepShown())
        return resultAndLegend(puzzle(), *step);
    if (mode_ != Mode::Regions && !puzzle().play().regionDraft.empty())
        return tr("The regions that you began to draw do not count yet. Choose Regions to finish them.");
    return pen().hint();
}

QString SudokuEditor::shortCaption(const Scene& scene) const {
    const auto move = logic::moveOf(scene.step);
    return move ? resultAndLegend(puzzle(), move->deduction) : "";
}

} // namespace puzzlebench::sudoku
