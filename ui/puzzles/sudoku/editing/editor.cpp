#include "ui/puzzles/sudoku/editing/editor.h"

#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "solvers/puzzles/sudoku/logic/reason.h"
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
    return std::ranges::max(sudoku.givens()) == 0 && sudoku.layout().valueConstraints().empty() &&
           !sudoku.isPencilMarkGrid();
}

QString resultAndLegend(const Sudoku& sudoku, const logic::Deduction& step) {
    constexpr qsizetype longestResult = 44;
    const QString result = logic::word(sudoku, step).result;
    return ((result.size() > longestResult ? result.first(longestResult) + "…" : result) + "      " +
            legendOf(step))
        .trimmed();
}

/// For screen readers and tips.
QStringList playersWorkIn(const Sudoku& sudoku, const Annotations& annotations, int cell, bool isEmpty) {
    const auto colourName = [](int colour) { return Tr::tr(swatch(colour).name).toLower(); };
    const auto in = [&](const Candidates& sets) { return sets.empty() ? 0 : sets[cell]; };
    const auto nameOf = [&](const Anchor& end) {
        const QString place = sudoku.name(u"cell", end.cell);
        return end.digit == 0 ? place : Tr::tr("%1 in %2").arg(sudoku.symbol(end.digit), place);
    };
    QStringList parts;
    if (isEmpty && in(annotations.marks) != 0)
        parts.append(Tr::tr("marked %1").arg(sudoku.name(u"digits", in(annotations.marks))));
    if (in(annotations.corners) != 0)
        parts.append(Tr::tr("corner marks %1").arg(sudoku.name(u"digits", in(annotations.corners))));
    for (Digits colours = in(annotations.colours); colours; colours &= colours - 1)
        parts.append(colourName(lowest(colours)));
    for (const auto& [mark, colour] : annotations.markColours)
        if (mark.cell == cell && isEmpty &&
            ((in(annotations.marks) | in(annotations.corners)) & only(mark.digit)))
            parts.append(Tr::tr("its %1 is %2").arg(sudoku.symbol(mark.digit), colourName(colour)));
    for (const HandLine& line : annotations.lines)
        if (line.from.cell == cell || line.to.cell == cell)
            parts.append(Tr::tr("line from %1 to %2").arg(nameOf(line.from), nameOf(line.to)));
    return parts;
}

} // namespace

SudokuEditor::SudokuEditor(EditorHost& board)
    : EditorOf(board), game_(board), hints_(game_), solutions_([this] { showNews(); }) {
    for (const auto make : {makeEntriesMode, makeCornersMode, makeMarksMode, makeColoursMode, makeLinesMode,
                            makeGivensMode, makeRegionsMode})
        inputModes_.push_back(make(game_));
    for (const ConstraintKind* drawn : {&killerCages, &thermometers})
        inputModes_.push_back(std::make_unique<ClueMode>(game_, drawn));
}

const Clue* SudokuEditor::selectedClue() const {
    return mode_ >= Mode::Cages ? static_cast<const ClueMode&>(inputMode()).selected() : nullptr;
}

/// When work in the background has ended.
void SudokuEditor::showNews() const {
    if (host().scene().mode == Scene::Mode::Rest)
        host().showHandWork();
    host().refresh();
}

void SudokuEditor::setMode(Mode mode) {
    const bool wasSolving = isSolving();
    mode_ = mode;
    if (!wasSolving || !isSolving()) {
        hints_.dismiss();
        game_.chooseNone();
    }
    inputMode().cancel();
    solutions_.setSetting(!isSolving());
    host().showHandWork();
    if (mode == Mode::OtherClues && seekClue)
        seekClue();
}

void SudokuEditor::puzzleOpened() {
    game_.puzzleOpened();
    mode_ = puzzle().play().regionDraft.empty() || isPlaying() ? Mode::Entries : Mode::Regions;
}

void SudokuEditor::viewChanged() {
    if (!isSolving())
        setMode(Mode::Entries);
}

void SudokuEditor::puzzleChanged(bool problemChanged) {
    game_.puzzleChanged();
    inputMode().puzzleChanged();
    hints_.puzzleChanged(problemChanged);
    if (!problemChanged)
        return;
    if (isSolving() && !isPlaying() && posesNothing(puzzle()))
        mode_ = Mode::Givens;
    rater_.follow(painter().sharedPuzzle(), [this] {
        solutions_.setUnsolvable(status().solutions.empty() && !rater_.gaveUp());
        showNews();
    });
    solutions_.follow(painter().sharedPuzzle(), !isSolving());
}

std::any SudokuEditor::notes() const {
    Annotations annotations;
    if (isSolving()) {
        annotations = game_.annotations();
        std::ranges::copy(wrongEntries(), std::back_inserter(annotations.faults));
    } else if (puzzle().isPencilMarkGrid()) {
        annotations.marks = puzzle().allowed();
    }
    inputMode().annotate(annotations);
    if (puzzle().play().regionDraft.empty())
        solutions_.annotate(annotations);
    std::any notes = std::move(annotations);
    if (const auto& advice = hints_.advice(); advice && advice->draw)
        advice->draw(notes);
    return notes;
}

void SudokuEditor::paintOver(Canvas& canvas) const {
    if (game_.chosen().size() < 2 || host().scene().mode != Scene::Mode::Rest)
        return;
    const QColor accent = canvas.theme().accent;
    canvas.path(game_.geometry().outline(game_.chosen()),
                {.fill = veil(accent, 0.12), .outline = accent, .width = 3 / canvas.scale()});
}

QString SudokuEditor::spotName(int spot) const {
    const int digit = digitIn(host().scene().board[spot]);
    QStringList parts{digit == 0 ? Tr::tr("empty") : puzzle().symbol(digit)};
    if (puzzle().givens()[spot] != 0)
        parts.append(Tr::tr("given"));
    const auto* annotations = std::any_cast<Annotations>(&host().scene().notes);
    if (!(annotations && annotations->hidesClashes) &&
        std::ranges::count(clashingCells(puzzle().layout(), host().scene().board), spot) > 0)
        parts.append(Tr::tr("clashes"));
    else if (annotations && std::ranges::count(annotations->faults, spot) > 0)
        parts.append(Tr::tr("wrong"));
    if (annotations)
        parts += playersWorkIn(puzzle(), *annotations, spot, digit == 0);
    if (parts.size() > 1 && digit == 0 && annotations && !annotations->marks.empty() &&
        annotations->marks[spot] != 0)
        parts.removeFirst(); // "marked" says that it is empty
    for (const ConstraintPtr& constraint : puzzle().layout().constraints())
        if (constraint->covers(spot) && !constraint->kind().isSwitch())
            parts.append(Tr::tr("in %1").arg(constraint->name()));
    return puzzle().name(u"cell", spot) + ": " + parts.join("; ");
}

void SudokuEditor::press(const Click& click) {
    inputMode().press(click);
    host().showHandWork();
}

void SudokuEditor::drag(const Click& click) {
    inputMode().drag(click);
    host().showHandWork();
}

void SudokuEditor::release(const Click& click) {
    inputMode().release(click);
    host().showHandWork();
}

void SudokuEditor::stepCursor(int key) {
    constexpr std::array<QPoint, 4> leftUpRightDown{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    const Shape& shape = puzzle().shape();
    const QPoint step = leftUpRightDown.at(key - Qt::Key_Left);
    const auto within = [&](int line) { return std::clamp(line, 0, shape.size() - 1); };
    const int from = host().cursorSpot();
    host().setCursorSpot(within(shape.row(from) + step.y()) * shape.size() +
                         within(shape.column(from) + step.x()));
}

bool SudokuEditor::type(int /*spot*/, int key, const QString& text) {
    if (isArrow(key)) {
        game_.chooseNone();
        stepCursor(key);
        inputMode().moved();
    } else if (key == Qt::Key_Escape) {
        game_.chooseNone();
        inputMode().cancel();
        hints_.dismiss();
    } else if (!inputMode().type(key, text) && !(isSolving() && typePlayingKey(key, text))) {
        return false;
    }
    host().showHandWork();
    return true;
}

bool SudokuEditor::typePlayingKey(int key, const QString& text) {
    const int size = puzzle().shape().size();
    const int highlight = std::max(puzzle().play().highlight, 0);
    const qsizetype modeKey = text.size() == 1 ? QStringView(u"zxcv").indexOf(text) : -1; // as in SudokuPad
    if (modeKey >= 0)
        setMode(static_cast<Mode>(modeKey));
    else if (key == Qt::Key_Space && !game_.has(digitFirstPreference))
        setMode(mode_ == Mode::Entries ? Mode::Marks : Mode::Entries);
    else if (text == "?")
        hints_.advance();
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
    const int digit = isSolving() && (isFigure || isLetter) ? puzzle().digitOf(QChar(key)).value_or(0) : 0;
    const bool isMarkingCapital = modifiers == Qt::ShiftModifier && mode_ != Mode::Corners;
    if (isArrow(key) && modifiers == Qt::ShiftModifier) {
        stepCursor(key);
        inputMode().extend(spot, host().cursorSpot());
    } else if (key == Qt::Key_A && modifiers == Qt::ControlModifier) {
        game_.chooseAll();
        inputMode().moved();
    } else if (digit != 0 && (isFigure ? modifiers.testFlag(Qt::ControlModifier) : isMarkingCapital)) {
        game_.toggleMarks(game_.targets(), digit);
    } else if (digit != 0 && isFigure && modifiers.testFlag(Qt::AltModifier)) {
        game_.toggleHighlight(digit);
    } else {
        return false;
    }
    host().showHandWork();
    return true;
}

bool SudokuEditor::alwaysShowsCursor() const {
    return !(isSolving() && (game_.has(digitFirstPreference) || hints_.stepShown())) &&
           game_.chosen().size() < 2;
}

std::vector<Tool> SudokuEditor::tools() {
    if (host().scene().mode == Scene::Mode::Running) // the board can use the room
        return {};
    std::vector<Tool> tools = inputMode().tools();
    for (Tool& tool : tools)
        tool.use = [this, use = std::move(tool.use)] {
            use();
            host().showHandWork();
        };
    return tools;
}

QString SudokuEditor::hint() const {
    if (const logic::Deduction* step = hints_.stepShown())
        return resultAndLegend(puzzle(), *step);
    if (const Cells wrong = isSolving() ? wrongEntries() : Cells(); !wrong.empty())
        return Tr::tr("The solution has another digit in %1.").arg(game_.nameOf(wrong));
    if (mode_ != Mode::Regions && !isPlaying() && !puzzle().play().regionDraft.empty())
        return Tr::tr("The regions that you began to draw do not count yet. Choose Regions to finish them.");
    return inputMode().hint();
}

QString SudokuEditor::ownRules() const {
    return puzzle().ruleset().trimmed();
}

/// While `logic` is watched, it is the whole sentence of the step.
std::optional<Advice> SudokuEditor::advice() const {
    if (host().scene().mode == Scene::Mode::Rest)
        return hints_.advice();
    const auto* reason = logic::reasonOf(host().scene().step);
    return reason ? std::optional(explanationOf(puzzle(), reason->deduction)) : std::nullopt;
}

QString SudokuEditor::shortCaption(const Scene& scene) const {
    const auto* reason = logic::reasonOf(scene.step);
    return reason ? resultAndLegend(puzzle(), reason->deduction) : "";
}

} // namespace puzzlebench::sudoku
