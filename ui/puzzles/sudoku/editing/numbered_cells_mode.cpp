#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "ui/puzzles/sudoku/editing/input_mode.h"

namespace puzzlebench::sudoku {
namespace {

/// The chosen cells become a cage as soon as the figures typed are a sum that they can have.
class CagesPen : public Pen {
public:
    using Pen::Pen;

    void press(const Click& click) override {
        Pen::press(click);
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
        tools.push_back({.label = tr("Erase"),
                         .tip = tr("Take the cage away (Delete)"),
                         .use = [this] { remove(); },
                         .beginsGroup = true});
        tools.push_back({.label = tr("Clear"), .tip = tr("Take away every cage"), .use = [this] {
                             host().edit({{"cages", QJsonArray()}}, tr("clear the cages"));
                         }});
        return tools;
    }

    QString hint() const override {
        const Cells cells = cageCells();
        if (const QString fault = faultOf(cells); !fault.isEmpty())
            return fault;
        if (isUnfinished(cells))
            return tr("Type the sum of %1, from %2 to %3.")
                .arg(game().nameOf(cells))
                .arg(leastSum(cells))
                .arg(mostSum(cells));
        int total = 0;
        for (const Cage& cage : sudoku().layout().cages())
            total += cage.sum;
        const int size = sudoku().shape().size();
        const QString how = tr("Drag over the cells of a cage, then type its sum.");
        return total == 0 ? how
                          : tr("%1 The cages add up to %2, the whole grid to %3.")
                                .arg(how)
                                .arg(total)
                                .arg(size * size * (size + 1) / 2);
    }

    void annotate(Sheet& sheet) const override {
        if (const Cells cells = cageCells(); isUnfinished(cells))
            sheet.cageDraft = {typed_, cells};
    }

private:
    /// One cell stands for its whole cage.
    Cells cageCells() const {
        const Cells cells = game().targets();
        const Cage* cage = sudoku().layout().cageOf(cells.front());
        return cage && cells.size() == 1 ? cage->cells : cells;
    }

    bool isUnfinished(const Cells& cells) const {
        const Cage* cage = sudoku().layout().cageOf(cells.front());
        const bool stands = cage && cage->cells == cells;
        return typed_ != 0 ? !stands || cage->sum != typed_ : !stands && cells.size() > 1;
    }

    static int leastSum(const Cells& cells) {
        return static_cast<int>(cells.size() * (cells.size() + 1) / 2);
    }
    int mostSum(const Cells& cells) const {
        return static_cast<int>(cells.size()) * (sudoku().shape().size() + 1) - leastSum(cells);
    }

    QString faultOf(const Cells& cells) const {
        const int size = sudoku().shape().size();
        return std::ssize(cells) <= size
                   ? ""
                   : tr("A cage holds different digits, so it has %1 cells at most, not %2.")
                         .arg(size)
                         .arg(cells.size());
    }

    void addFigure(int figure) {
        const Cells cells = cageCells();
        if (!faultOf(cells).isEmpty()) {
            host().complain(faultOf(cells));
            return;
        }
        const int longer = typed_ * 10 + figure;
        const bool wasSum = typed_ >= leastSum(cells);
        typed_ = longer > mostSum(cells) && wasSum ? figure : longer;
        if (typed_ > mostSum(cells) || (typed_ < leastSum(cells) && typed_ * 10 > mostSum(cells))) {
            host().complain(
                tr("Different digits in %1 add up to between %2 and %3, never to a sum that begins with %4.")
                    .arg(game().nameOf(cells))
                    .arg(leastSum(cells))
                    .arg(mostSum(cells))
                    .arg(std::exchange(typed_, 0)));
        } else if (const int sum = typed_; sum >= leastSum(cells)) {
            store(cells, Cage{sum, cells}, tr("draw a cage"));
            typed_ = sum; // another figure may follow, though the edit has reset it
        }
    }

    void remove() {
        const Cells cells = cageCells();
        const bool unfinished = isUnfinished(cells) && typed_ != 0;
        typed_ = 0;
        if (unfinished)
            return;
        store(cells, std::nullopt, tr("erase a cage"));
        game().chooseNone();
    }

    /// The cages that hold any of the cells give way.
    void store(const Cells& cells, const std::optional<Cage>& added, const QString& description) {
        std::vector<Cage> cages = sudoku().layout().cages();
        const auto removed = std::erase_if(cages, [&](const Cage& cage) {
            return std::ranges::find_first_of(cage.cells, cells) != cage.cells.end();
        });
        if (added)
            cages.push_back(*added);
        if (added || removed > 0)
            host().edit({{"cages", cagesToJson(sudoku().shape(), cages)}}, description);
    }

    int typed_ = 0;
};

} // namespace

std::unique_ptr<Pen> makeCagesPen(Game& game) {
    return std::make_unique<CagesPen>(game);
}

} // namespace puzzlebench::sudoku
