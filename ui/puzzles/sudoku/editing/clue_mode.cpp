#include "ui/puzzles/sudoku/editing/clue_mode.h"

#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "ui/puzzles/sudoku/editing/clue_places.h"
#include "ui/puzzles/sudoku/editing/pairs_dialog.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

QString instructionsFor(const ConstraintKind& kind) {
    const QString noun = Tr::tr(kind.noun);
    switch (kind.gesture) {
    case Gesture::Cell:
        return Tr::tr("Click a cell, or press Space, to add or remove the %1.").arg(noun);
    case Gesture::Area:
        return kind.value.noun ? Tr::tr("Drag over the cells of a %1, then type its %2.")
                                     .arg(noun, Tr::tr(kind.value.noun))
                               : Tr::tr("Drag over cells, or add them with Ctrl, then press Enter.");
    case Gesture::Path:
        return kind.groups
                   ? Tr::tr("Drag over one group of cells, then over the other in the same order.")
                   : Tr::tr(
                         "Drag along the %1 from its start. By keys: Space adds a cell, and Enter ends it.")
                         .arg(noun);
    case Gesture::Edge:
        return Tr::tr("Click an edge, drag across it, or cross it with Shift and an arrow key.");
    case Gesture::Corner:
        return Tr::tr(
            "Click a corner, or press Space in the cell above and left of it, then type its digits.");
    default:
        return Tr::tr("Click outside the grid, or press Space in a cell of the rim, then type the %1. Again "
                      "turns it.")
            .arg(Tr::tr(kind.value.noun));
    }
}

QString cageTotals(const Layout& layout) {
    int total = 0;
    for (const Clue& cage : layout.cluesOf(killerCages))
        total += cage.value.value_or(0);
    const int size = layout.shape().size();
    return total == 0 ? ""
                      : ' ' + Tr::tr("The cages add up to %1, the whole grid to %2.")
                                  .arg(total)
                                  .arg(size * size * (size + 1) / 2);
}

} // namespace

void ClueMode::setKind(const ConstraintKind* kind) {
    kind_ = kind;
    game().chooseNone();
    cancel();
}

void ClueMode::cancel() {
    path_.clear();
    firstGroup_ = 0;
    draft_.clear();
    if (gesture() == Gesture::Area)
        moved();
}

void ClueMode::puzzleChanged() {
    if (!draft_.followPuzzle())
        return;
    path_.clear();
    firstGroup_ = 0;
    if (gesture() == Gesture::Area)
        moved();
}

void ClueMode::moved() {
    if (!path_.empty())
        return;
    const Cells cells = game().targets();
    draft_.clear();
    if ((cells.size() > 1 || !selectAt(cells.front(), {})) && gesture() == Gesture::Area)
        draft_.begin(*kind_, cells);
}

bool ClueMode::selectAt(int cell, std::optional<QPointF> point) {
    const Clues clues = cluesAt(sudoku().layout(), kind_, cell, point);
    const auto current = selected()
                             ? std::ranges::find(clues, normalised(shape(), *selected())) - clues.begin()
                             : std::ssize(clues);
    if (clues.empty())
        draft_.clear();
    else
        draft_.select(clues[current + 1 < std::ssize(clues) ? current + 1 : 0]);
    return !clues.empty();
}

void ClueMode::press(const Click& click) {
    const bool adds = click.modifiers & (Qt::ShiftModifier | Qt::ControlModifier);
    if (isRightClick(click)) {
        game().chooseNone();
        cancel();
        draft_.clear();
        if (selectAt(click.spot, game().geometry().inCells(click.point)))
            draft_.erase();
    } else if (gesture() == Gesture::Area) {
        InputMode::press(click);
    } else if (gesture() == Gesture::Path && (adds || firstGroup_ > 0)) {
        addToPath(click.spot);
    } else {
        path_.clear();
        pressed_ = click;
    }
    dragging_ = !isRightClick(click);
}

void ClueMode::drag(const Click& click) {
    if (!dragging_ || click.spot == noSlot)
        return;
    if (gesture() == Gesture::Area) {
        const std::size_t before = game().chosen().size();
        InputMode::drag(click);
        if (game().chosen().size() != before)
            moved();
        return;
    }
    // A diagonal stroke clips the corners of cells that it does not mean.
    const QRectF cell = game().geometry().cell(click.spot);
    if (click.spot == host().cursorSpot() ||
        QLineF(cell.center(), click.point).length() > cell.width() * 0.45)
        return;
    const int from = host().cursorSpot();
    host().setCursorSpot(click.spot);
    if (gesture() == Gesture::Cell && pressed_)
        place({from});
    if (gesture() == Gesture::Path || gesture() == Gesture::Cell ||
        (gesture() == Gesture::Edge && pressed_)) {
        extend(from, click.spot);
        pressed_.reset();
    }
}

void ClueMode::release(const Click& click) {
    if (const auto pressed = std::exchange(pressed_, std::nullopt)) {
        host().setCursorSpot(pressed->spot);
        actAt(pressed->spot, game().geometry().inCells(pressed->point));
    } else if (dragging_ && !path_.empty() &&
               !(click.modifiers & (Qt::ShiftModifier | Qt::ControlModifier))) {
        endStroke();
    }
    dragging_ = false;
}

void ClueMode::extend(int from, int to) {
    if (gesture() == Gesture::Path) {
        if (path_.empty() || (path_.back() != from && path_.size() != firstGroup_) ||
            (path_.size() == firstGroup_ && !dragging_))
            addToPath(from);
        addToPath(to);
    } else if (gesture() == Gesture::Edge && shareEdge(shape(), from, to)) {
        place({from, to});
    } else if (gesture() == Gesture::Cell) {
        place({to});
    } else if (gesture() == Gesture::Area) {
        InputMode::extend(from, to);
    } else {
        moved();
    }
}

void ClueMode::addToPath(int cell) {
    // A stroke from the end of the selected line goes on with it.
    if (const Clue* line = selected(); path_.empty() && line && !kind_->groups && line->cells.back() == cell)
        path_ = line->cells;
    else if (path_.empty())
        draft_.begin(*kind_, {cell});
    if (path_.size() > firstGroup_ + 1 && path_[path_.size() - 2] == cell)
        path_.pop_back();
    else if (path_.empty() || path_.back() != cell)
        path_.push_back(cell);
    draft_.reshape(path_);
}

void ClueMode::endStroke() {
    if (kind_->groups && firstGroup_ == 0)
        firstGroup_ = path_.size();
    else if (!kind_->groups || path_.size() >= 2 * firstGroup_)
        endPath();
}

void ClueMode::endPath() {
    path_.clear();
    firstGroup_ = 0;
    if (kind_->numbers == ConstraintKind::Numbers::Pairs && draft_.clue()->numbers.empty() &&
        draft_.clue()->cells.size() > 1) {
        askForPairs();
        return;
    }
    draft_.finish();
    if (!draft_.stands())
        draft_.clear();
}

void ClueMode::place(const Cells& cells) {
    draft_.begin(*kind_, cells);
    draft_.finishIfComplete();
}

void ClueMode::placeOutside(int cell, std::optional<QPointF> point) {
    std::vector<Cells> lines = linesFrom(shape(), *kind_, cell, point);
    const auto current =
        draft_.clue() ? std::ranges::find(lines, draft_.clue()->cells) - lines.begin() : std::ssize(lines);
    if (lines.empty())
        draft_.clear();
    else if (current < std::ssize(lines) || !selectAt(cell, point))
        place(lines[current + 1 < std::ssize(lines) ? current + 1 : 0]);
}

void ClueMode::actAt(int cell, std::optional<QPointF> point) {
    const QPointF where = point.value_or(centreOf(shape(), cell));
    if (gesture() == Gesture::Cell) {
        draft_.begin(*kind_, {cell});
        draft_.stands() ? draft_.erase() : draft_.finish();
    } else if (gesture() == Gesture::Edge && (point || !selectAt(cell, {}))) {
        place(edgeNear(shape(), cell, where));
    } else if (gesture() == Gesture::Corner) {
        place(cornerNear(shape(), where));
    } else if (gesture() == Gesture::Area) {
        InputMode::extend(cell, cell);
    } else if (kind_ && kind_->isOutside()) {
        placeOutside(cell, point);
    } else if (gesture() == Gesture::Path && !point) {
        addToPath(cell);
    } else if (gesture() != Gesture::Edge && !selectAt(cell, point) && kind_ && kind_->groups) {
        addToPath(cell);
        endStroke();
    }
}

bool ClueMode::type(int key, const QString& text) {
    if (key == Qt::Key_Space) {
        actAt(host().cursorSpot(), {});
    } else if (confirms(key)) {
        path_.empty() ? draft_.finish() : endPath();
    } else if (erases(key) && !path_.empty()) {
        cancel();
    } else if (erases(key)) {
        key == Qt::Key_Backspace ? draft_.takeBack() : draft_.erase();
        if (!draft_.clue()) {
            game().chooseNone();
            cancel();
        }
    } else {
        return draft_.clue() && typeSymbol(text.toUpper());
    }
    return true;
}

bool ClueMode::typeSymbol(const QString& text) {
    const ConstraintKind& kind = *draft_.clue()->kind;
    const bool isDigits = kind.numbers == ConstraintKind::Numbers::SomeDigits;
    const int figure = text.size() == 1 ? text.front().digitValue() : -1;
    if (&kind == &xvMarks && (text == "X" || text == "V"))
        draft_.setValue(text == "X" ? 10 : 5);
    else if (isDigits ? digitTyped(text).has_value() : figure >= 0)
        draft_.typeFigure(isDigits ? *digitTyped(text) : figure);
    else if (text == "R" && (kind.gesture == Gesture::Path || kind.directed) && path_.empty())
        draft_.reverse();
    else if (text == "P" && kind.numbers == ConstraintKind::Numbers::Pairs)
        askForPairs();
    else
        return false;
    if (draft_.stands())
        path_.clear();
    return true;
}

void ClueMode::askForPairs() {
    choosePairs(host(), shape().size(), draft_.clue()->numbers,
                [this, asked = *draft_.clue()](const std::vector<int>& pairs) {
                    if (draft_.clue() && *draft_.clue() == asked)
                        draft_.setNumbers(pairs);
                });
}

std::vector<Tool> ClueMode::numberPad(const ConstraintKind& kind) {
    QStringList labels;
    if (&kind == &xvMarks)
        labels = {"X", "V"};
    else if (kind.value.noun)
        labels = QString("1 2 3 4 5 6 7 8 9 0").split(' ');
    for (int digit = 1; digit <= shape().size() && kind.numbers == ConstraintKind::Numbers::SomeDigits;
         ++digit)
        labels.append(sudoku().symbol(digit));
    std::vector<Tool> tools;
    for (const QString& label : std::as_const(labels))
        tools.push_back(
            {.label = label, .use = [this, label] { type(0, label); }, .enabled = draft_.clue() != nullptr});
    return tools;
}

std::vector<Tool> ClueMode::tools() {
    const Clue* clue = draft_.clue();
    const ConstraintKind* kind = clue ? clue->kind : kind_;
    std::vector<Tool> tools = kind ? numberPad(*kind) : std::vector<Tool>();
    const std::size_t pad = tools.size();
    const auto offer = [&](bool applies, const QString& label, const QString& tip, bool enabled, int key,
                           const char* text) {
        if (applies)
            tools.push_back({.label = label,
                             .tip = tip,
                             .use = [this, key, text] { type(key, text); },
                             .enabled = enabled,
                             .beginsGroup = tools.size() == pad});
    };
    const bool endsByHand = gesture() == Gesture::Path ||
                            (gesture() == Gesture::Area && (!kind->value.noun || kind->value.optional));
    offer(endsByHand, Tr::tr("Add"), Tr::tr("Add the clue as it is (Enter)"), clue && !draft_.stands(),
          Qt::Key_Return, "");
    offer(kind && (kind->gesture == Gesture::Path || kind->directed), Tr::tr("Reverse"),
          Tr::tr("Turn it round (R)"), selected(), 0, "R");
    offer(kind && kind->numbers == ConstraintKind::Numbers::Pairs, Tr::tr("Pairs"),
          Tr::tr("Choose the pairs of digits (P)"), clue, 0, "P");
    offer(true, Tr::tr("Erase"), Tr::tr("Take the clue away (Delete)"), clue, Qt::Key_Delete, "");
    if (kind_ == &killerCages)
        tools.push_back({.label = Tr::tr("Overlap"),
                         .tip = Tr::tr("A new cage leaves those that it meets in place"),
                         .use = [this] { draft_.overlaps = !draft_.overlaps; },
                         .selected = draft_.overlaps});
    if (kind_)
        tools.push_back({.label = Tr::tr("Clear"),
                         .tip = Tr::tr("Take away all the %1").arg(Tr::tr(kind_->title)),
                         .use =
                             [this] {
                                 Clues others = sudoku().layout().clues();
                                 std::erase_if(others,
                                               [this](const Clue& each) { return each.kind == kind_; });
                                 game().commitClues(others, Tr::tr("clear the %1").arg(Tr::tr(kind_->title)));
                             },
                         .enabled = sudoku().layout().has(*kind_)});
    return tools;
}

QString ClueMode::hint() const {
    const Clue* clue = draft_.clue();
    if (firstGroup_ > 0)
        return Tr::tr("Now the other group, in the same order: %Ln cells.", nullptr, firstGroup_);
    if (!path_.empty())
        return Tr::tr("Space or Shift with an arrow key adds a cell, Enter ends the %1, and Esc drops it.")
            .arg(Tr::tr(kind_->noun));
    if (selected())
        return asSentence(nameOf(shape(), *clue)) + ' ' + draft_.advice();
    if (clue && (gesture() != Gesture::Area || clue->cells.size() > 1))
        return draft_.advice();
    if (!kind_)
        return Tr::tr(
            "Click a clue, or move the cursor onto it. Another click, or Space, selects the next one there.");
    return instructionsFor(*kind_) + (kind_ == &killerCages ? cageTotals(sudoku().layout()) : "");
}

void ClueMode::annotate(Annotations& annotations) const {
    annotations.ring = kind_ && kind_->isOutside();
    const Clue* clue = draft_.clue();
    // The cursor alone is no cage yet.
    if (!clue || (gesture() == Gesture::Area && clue->cells.size() == 1 && !draft_.stands()))
        return;
    annotations.selected = *clue;
    annotations.draft = draft_.picture();
}

} // namespace puzzlebench::sudoku
