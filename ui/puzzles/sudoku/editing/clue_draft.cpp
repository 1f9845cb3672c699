#include "ui/puzzles/sudoku/editing/clue_draft.h"

#include "solvers/puzzles/sudoku/constraints/kinds.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace puzzlebench::sudoku {

void ClueDraft::clear() {
    clue_.reset();
    stored_.reset();
    typed_.reset();
}

void ClueDraft::select(const Clue& standing) {
    clue_ = stored_ = standing;
    typed_.reset();
}

void ClueDraft::begin(const ConstraintKind& kind, const Cells& cells) {
    clear();
    clue_ = normalised(shape(), {&kind, cells});
    if (kind.numbers == ConstraintKind::Numbers::Pairs &&
        std::ranges::all_of(pairs_, [&](int digit) { return digit <= shape().size(); }))
        clue_->numbers = pairs_;
    for (const Clue& other : game_.sudoku().layout().clues())
        if (other.kind == &kind && kind.gesture != Gesture::Path &&
            (other.cells == clue_->cells ||
             (kind.directed && std::ranges::is_permutation(other.cells, cells))))
            select(other);
}

bool ClueDraft::followPuzzle() {
    if (storing_)
        return false;
    if (!stored_ || std::ranges::count(game_.sudoku().layout().clues(), *stored_) == 0)
        clear();
    else
        select(Clue(*stored_));
    return true;
}

bool ClueDraft::lacksInput() const {
    const ConstraintKind& kind = *clue_->kind;
    return (kind.value.noun && !clue_->value) ||
           (clue_->numbers.empty() && (kind.numbers == ConstraintKind::Numbers::SomeDigits ||
                                       kind.numbers == ConstraintKind::Numbers::Pairs));
}

QString ClueDraft::faultOfCells() const {
    Clue filled = normalised(shape(), *clue_);
    if (filled.kind->value.noun && !filled.kind->value.usual)
        filled.value = filled.kind->value.range(shape(), filled.cells).first;
    if (filled.kind->numbers == ConstraintKind::Numbers::SomeDigits)
        filled.numbers = {1};
    const QString fault = faultOf(shape(), filled);
    return fault.isEmpty() ? fault : asSentence(fault);
}

QString ClueDraft::advice() const {
    const ConstraintKind& kind = *clue_->kind;
    if (QString fault = faultOfCells(); !fault.isEmpty())
        return fault;
    if (kind.numbers == ConstraintKind::Numbers::SomeDigits)
        return Tr::tr("Type up to four digits. Backspace takes the last away.");
    if (kind.numbers == ConstraintKind::Numbers::Pairs)
        return Tr::tr("Choose Pairs to say which digits may follow which.");
    if (!kind.value.noun)
        return stands() ? Tr::tr("Delete takes the %1 away.").arg(Tr::tr(kind.noun))
                        : Tr::tr("Enter adds the %1.").arg(Tr::tr(kind.noun));
    const auto [least, most] = kind.value.range(shape(), clue_->cells);
    if (&kind == &xvMarks)
        return Tr::tr("Type X or V. Delete takes it away.");
    if (stands())
        return Tr::tr("Type another %1, from %2 to %3. Delete takes the %4 away.")
            .arg(Tr::tr(kind.value.noun))
            .arg(least)
            .arg(most)
            .arg(Tr::tr(kind.noun));
    return Tr::tr("Type the %1 of %2, from %3 to %4.")
               .arg(Tr::tr(kind.value.noun), game_.nameOf(clue_->cells))
               .arg(least)
               .arg(most) +
           (kind.value.optional ? ' ' + Tr::tr("Enter adds it without one.") : "");
}

Graphics ClueDraft::picture() const {
    if (!clue_ || stands() || !faultOfCells().isEmpty())
        return {};
    Clue shown = normalised(shape(), *clue_);
    shown.value = typed_ && !shown.kind->value.usual ? typed_ : shown.value;
    Graphics graphics = graphicsOf(shape(), shown);
    if (graphics.front().type == Graphic::Type::DashedOutline)
        graphics.front().label += '?';
    return graphics;
}

void ClueDraft::finish() {
    if (!clue_ || stands())
        return;
    const Clue clue = normalised(shape(), *clue_);
    if (!faultOf(shape(), clue).isEmpty() || (lacksInput() && !clue.kind->value.optional))
        game_.host().complain(advice());
    else
        store(clue, (stored_ ? Tr::tr("change the %1") : Tr::tr("draw the %1")).arg(Tr::tr(clue.kind->noun)));
}

void ClueDraft::finishIfComplete() {
    if (clue_ && !lacksInput())
        finish();
}

void ClueDraft::typeFigure(int figure) {
    const ConstraintKind& kind = *clue_->kind;
    if (kind.numbers == ConstraintKind::Numbers::SomeDigits) {
        std::vector<int> digits =
            clue_->numbers.size() < clue_->cells.size() ? clue_->numbers : std::vector<int>();
        digits.push_back(figure);
        if (figure >= 1 && figure <= shape().size())
            setNumbers(digits);
        return;
    }
    if (const QString fault =
            kind.value.noun ? faultOfCells() : Tr::tr("The %1 takes no number.").arg(Tr::tr(kind.noun));
        !fault.isEmpty()) {
        game_.host().complain(fault);
        return;
    }
    const auto [least, most] = kind.value.range(shape(), clue_->cells);
    const int longer = typed_.value_or(0) * 10 + figure;
    const int number = longer > most && typed_ >= least ? figure : longer;
    typed_ = number;
    if (number > most || (number < least && number * 10 > most)) {
        typed_.reset();
        game_.host().complain(Tr::tr("The %1 of %2 lies between %3 and %4, so it does not begin with %5.")
                                  .arg(Tr::tr(kind.value.noun), game_.nameOf(clue_->cells))
                                  .arg(least)
                                  .arg(most)
                                  .arg(number));
    } else if (number >= least) {
        setValue(number);
    }
}

void ClueDraft::setValue(int value) {
    Clue changed = *clue_;
    changed.value = value;
    if (const QString fault = faultOf(shape(), normalised(shape(), changed)); !fault.isEmpty()) {
        typed_.reset();
        game_.host().complain(asSentence(fault));
        return;
    }
    clue_ = changed;
    finish();
}

void ClueDraft::setNumbers(std::vector<int> numbers) {
    if (clue_->kind->numbers == ConstraintKind::Numbers::Pairs)
        pairs_ = numbers;
    clue_->numbers = std::move(numbers);
    finish();
}

void ClueDraft::reverse() {
    std::ranges::reverse(clue_->cells);
    finishIfComplete();
}

void ClueDraft::takeBack() {
    if (clue_ && clue_->kind->numbers == ConstraintKind::Numbers::SomeDigits && clue_->numbers.size() > 1)
        setNumbers({clue_->numbers.begin(), clue_->numbers.end() - 1});
    else
        erase();
}

void ClueDraft::erase() {
    if (clue_ && isTyping()) {
        typed_.reset();
        return;
    }
    if (stored_)
        store(std::nullopt, Tr::tr("erase the %1").arg(Tr::tr(stored_->kind->noun)));
    clear();
}

void ClueDraft::store(const std::optional<Clue>& clue, const QString& description) {
    Clues clues = game_.sudoku().layout().clues();
    const auto givesWay = [&](const Clue& other) {
        const bool displaces = clue && clue->kind == &killerCages && other.kind == &killerCages &&
                               !overlaps && !stored_ &&
                               std::ranges::find_first_of(other.cells, clue->cells) != other.cells.end();
        return other == stored_ || other == clue || displaces;
    };
    std::erase_if(clues, givesWay);
    if (clue)
        clues.push_back(*clue);
    const QScopedValueRollback guard(storing_, true);
    if (game_.commitClues(clues, description))
        stored_ = clue;
}

} // namespace puzzlebench::sudoku
