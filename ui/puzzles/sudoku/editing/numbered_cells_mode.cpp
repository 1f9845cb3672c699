#include "solvers/puzzles/sudoku/model/constraint_kind.h"
#include "ui/puzzles/sudoku/editing/input_mode.h"

namespace puzzlebench::sudoku {
namespace {

/// The chosen cells become a constraint as soon as the figures typed are a number that they can have.
class NumberedCellsMode : public InputMode {
public:
    NumberedCellsMode(Game& game, const ConstraintKind& drawn)
        : InputMode(game), kind_(drawn), gesture_(std::get<NumberedCells>(drawn.gesture)) {}

    void press(const Click& click) override {
        InputMode::press(click);
        if (isRightClick(click))
            remove();
    }

    void moved() override { typed_ = 0; }

    bool type(int key, const QString& text) override {
        if (erases(key))
            remove();
        else if (text.size() == 1 && text.front().isDigit())
            addFigure(text.front().digitValue());
        else
            return false;
        return true;
    }

    std::vector<Tool> tools() override {
        std::vector<Tool> tools;
        for (const int figure : {1, 2, 3, 4, 5, 6, 7, 8, 9, 0})
            tools.push_back({.label = QString::number(figure), .use = [this, figure] { addFigure(figure); }});
        tools.push_back({.label = Tr::tr("Erase"),
                         .tip = Tr::tr("Take the %1 away (Delete)").arg(noun()),
                         .use = [this] { remove(); },
                         .beginsGroup = true});
        tools.push_back(
            {.label = Tr::tr("Clear"), .tip = Tr::tr("Take away every %1").arg(noun()), .use = [this] {
                 host().edit({{kind_.id, QJsonArray()}}, Tr::tr("clear the %1").arg(Tr::tr(kind_.plural)));
             }});
        return tools;
    }

    QString hint() const override {
        const Cells cells = chosenCells();
        if (const QString refusal = gesture_.refusal(shape(), cells); !refusal.isEmpty())
            return refusal;
        return isUnfinished(cells) ? withRange(gesture_.prompt, cells)
                                   : gesture_.instructions(sudoku().layout());
    }

    void annotate(Annotations& annotations) const override {
        const Cells cells = chosenCells();
        if (!isUnfinished(cells))
            return;
        annotations.draft = gesture_.make(shape(), cells, typed_)->graphics();
        for (Graphic& graphic : annotations.draft)
            graphic.label = (typed_ == 0 ? "" : QString::number(typed_)) + '?';
    }

private:
    const Shape& shape() const { return sudoku().shape(); }
    QString noun() const { return Tr::tr(kind_.noun); }

    /// Null where the cell has none of this kind.
    const Constraint* constraintAt(int cell) const {
        for (const ConstraintPtr& constraint : sudoku().layout().constraints())
            if (&constraint->kind() == &kind_ && constraint->covers(cell))
                return constraint.get();
        return nullptr;
    }

    /// One cell stands for its whole constraint.
    Cells chosenCells() const {
        const Cells cells = game().targets();
        const Constraint* constraint = constraintAt(cells.front());
        return constraint && cells.size() == 1 ? constraint->cells() : cells;
    }

    bool isUnfinished(const Cells& cells) const {
        const Constraint* constraint = constraintAt(cells.front());
        const bool stands = constraint && constraint->cells() == cells;
        return typed_ != 0 ? !stands || constraint->number() != typed_ : !stands && cells.size() > 1;
    }

    QString withRange(const char* pattern, const Cells& cells) const {
        const auto [least, most] = gesture_.range(shape(), cells);
        return Tr::tr(pattern).arg(game().nameOf(cells)).arg(least).arg(most);
    }

    void addFigure(int figure) {
        const Cells cells = chosenCells();
        if (const QString refusal = gesture_.refusal(shape(), cells); !refusal.isEmpty()) {
            host().complain(refusal);
            return;
        }
        const auto [least, most] = gesture_.range(shape(), cells);
        const int longer = typed_ * 10 + figure;
        typed_ = longer > most && typed_ >= least ? figure : longer;
        if (typed_ > most || (typed_ < least && typed_ * 10 > most)) {
            host().complain(withRange(gesture_.outOfRange, cells).arg(std::exchange(typed_, 0)));
        } else if (const int number = typed_; number >= least) {
            store(cells, gesture_.make(shape(), cells, number), Tr::tr("draw a %1").arg(noun()));
            typed_ = number; // another figure may follow, though the edit has reset it
        }
    }

    void remove() {
        const Cells cells = chosenCells();
        const bool unfinished = isUnfinished(cells) && typed_ != 0;
        typed_ = 0;
        if (unfinished)
            return;
        store(cells, nullptr, Tr::tr("erase a %1").arg(noun()));
        game().chooseNone();
    }

    /// Those of the kind that hold any of the cells give way.
    void store(const Cells& cells, const ConstraintPtr& added, const QString& description) {
        Constraints constraints = sudoku().layout().constraintsOf(kind_);
        const auto removed = std::erase_if(constraints, [&](const ConstraintPtr& constraint) {
            return std::ranges::any_of(cells, [&](int cell) { return constraint->covers(cell); });
        });
        if (added)
            constraints.push_back(added);
        if (added || removed > 0)
            host().edit({{kind_.id, kind_.field.write(shape(), constraints)}}, description);
    }

    const ConstraintKind& kind_;
    const NumberedCells& gesture_;
    int typed_ = 0;
};

} // namespace

std::unique_ptr<InputMode> makeNumberedCellsMode(Game& game, const ConstraintKind& drawn) {
    return std::make_unique<NumberedCellsMode>(game, drawn);
}

} // namespace puzzlebench::sudoku
