#include "solvers/puzzles/sudoku/formats/variants/iss_items.h"
#include "solvers/puzzles/sudoku/formats/variants/writers.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

class IssWriter {
public:
    explicit IssWriter(const Sudoku& sudoku)
        : sudoku_(sudoku), layout_(sudoku.layout()), shape_(sudoku.shape()) {}

    QString write() {
        constexpr int largest = 16;
        if (shape_.size() > largest)
            Fields::fail("box", Tr::tr("its grids go up to 16 × 16"));
        add("Shape", {QString("%1x%1").arg(shape_.size())});
        writeRegions();
        const QStringList switches = writeSwitches();
        allowed_ = sudoku_.allowed();
        for (const ConstraintPtr& constraint : layout_.constraints())
            if (!switches.contains(constraint->kind().id) && !constraint->kind().replacesBoxes() &&
                !isInJigsaw(*constraint) && !writeByName(constraint->clue()))
                writeConditions(*constraint);
        writeGivens();
        return text_;
    }

private:
    void add(const QString& type, const QStringList& parts = {}, const Cells& cells = {}) {
        text_ += '.' + type;
        for (const QString& part : parts)
            text_ += '~' + part;
        for (const int cell : cells)
            text_ += '~' + issCellName(shape_, cell);
    }

    bool isInJigsaw(const Constraint& constraint) const {
        return std::ranges::count(regions_, constraint.cells()) > 0 && constraint.kind().standsForBox;
    }

    void writeRegions() {
        if (shape_ == Shape::usual(shape_.size()) && shape_.hasBoxes() && !layout_.has(jigsawRegions))
            return;
        hasUsualBoxes_ = false;
        add("NoBoxes");
        const ClueContext context(shape_, layout_.clues());
        QString layout;
        for (const int block : context.blockOf)
            layout += block < 0 ? 'z' : QString::number(block % 17, 17).front();
        for (int block = 0; block < std::ssize(context.blocks); ++block)
            if (std::ranges::count(context.blockOf, block) != shape_.size())
                return; // they overlap
        regions_ = context.blocks;
        if (!regions_.empty())
            add("Jigsaw", {layout});
    }

    /// Returns the IDs of those that it has names for.
    QStringList writeSwitches() {
        QStringList written;
        const auto write = [&](bool applies, const QString& type,
                               std::initializer_list<const ConstraintKind*> kinds) {
            if (!applies || !std::ranges::all_of(kinds, [&](const ConstraintKind* kind) {
                    return layout_.has(*kind) && !written.contains(kind->id);
                }))
                return;
            add(type);
            for (const ConstraintKind* kind : kinds)
                written.append(kind->id);
        };
        const auto isUsualDot = [&](const Clue& clue) {
            return (clue.kind != &whiteDots && clue.kind != &blackDots) ||
                   clue.value == clue.kind->value.usual(shape_);
        };
        write(true, "Diagonal~1.Diagonal~-1", {&diagonals});
        write(true, "Diagonal~1", {&risingDiagonal});
        write(true, "Diagonal~-1", {&fallingDiagonal});
        write(shape_.size() == 9, "Windoku", {&windoku});
        write(hasUsualBoxes_, "DisjointSets", {&disjointGroups});
        write(std::ranges::all_of(layout_.clues(), isUsualDot), "StrictKropki",
              {&nonconsecutive, &negativeRatio});
        write(!layout_.has(whiteDots) && !layout_.has(blackDots), "AntiConsecutive", {&nonconsecutive});
        for (const IssItem& item : issItems)
            write(item.form == IssItem::Form::Nothing, item.name, {item.kind});
        return written;
    }

    /// "R3" or "C3", and whether the clue reads it from its start.
    std::pair<QString, bool> lineOf(const Cells& cells) const {
        const QString first = issCellName(shape_, cells.front());
        return {shape_.row(cells[0]) == shape_.row(cells[1]) ? first.first(2) : first.last(2),
                cells[0] < cells[1]};
    }

    bool writeByName(const Clue& clue) {
        using enum IssItem::Form;
        const auto* item = std::ranges::find_if(issItems, [&](const IssItem& each) {
            return each.kind == clue.kind && (each.form != Edges || each.value == clue.value);
        });
        const QString value = QString::number(clue.value.value_or(0));
        if (item == issItems.end() || (clue.kind == &arrows && clue.value != 1))
            return writeSpecial(clue);
        const bool isLoop = withoutRepeats(clue.cells).size() < clue.cells.size();
        if ((clue.kind == &entropicLines && shape_.size() != 9) ||
            (isLoop &&
             (clue.kind == &regionSumLines || clue.kind == &modularLines || clue.kind == &entropicLines)))
            return false;
        if (item->form == BothEnds) {
            const auto [line, forwards] = lineOf(clue.cells);
            add(item->name, {line, forwards ? value : "", forwards ? "" : value});
        } else {
            add(item->name, item->form == ValueAndCells ? QStringList(value) : QStringList(),
                isLoop && clue.kind == &renbanLines ? withoutRepeats(clue.cells) : clue.cells);
        }
        return true;
    }

    bool writeSpecial(const Clue& clue) {
        const QString value = QString::number(clue.value.value_or(0));
        const Cells& cells = clue.cells;
        QStringList digits;
        for (const int digit : clue.numbers)
            digits.append(QString::number(digit));
        const auto entry = std::ranges::find_if(cells, [&](int cell) {
            return (cell == cells.front() || cell == cells.back()) && cells.size() > 1 &&
                   std::ranges::is_permutation(issDiagonal(shape_, cell), cells);
        });
        if (clue.kind == &quadruples)
            add("Quad", QStringList(issCellName(shape_, cells.front())) + digits);
        else if (clue.kind == &sandwiches)
            add("Sandwich", {value, lineOf(cells).first});
        else if (clue.kind == &littleKillers && entry != cells.end())
            add("LittleKiller", {value}, {*entry});
        else if (clue.kind == &rowIndexers || clue.kind == &columnIndexers)
            add("Indexing", {clue.kind == &rowIndexers ? "R" : "C"}, cells);
        else if (clue.kind == &arrows && shape_.size() <= 9 && isReadablePill(clue))
            add("PillArrow", {value}, cells);
        else
            return false;
        return true;
    }

    /// There, a pill is always read in the order of the grid.
    bool isReadablePill(const Clue& arrow) const {
        for (int at = 1; at < *arrow.value; ++at)
            if (arrow.cells[at] < arrow.cells[at - 1] ||
                !shareEdge(shape_, arrow.cells[at - 1], arrow.cells[at]))
                return false;
        return true;
    }

    void writeConditions(const Constraint& constraint) {
        const Conditions& conditions = constraint.conditions();
        if (!conditions.automata.empty() || !conditions.sets.empty())
            Fields::fail("clues", Tr::tr("it has no way to say %1").arg(constraint.name()));
        for (const auto& [cell, digits] : conditions.digits)
            allowed_[cell] &= digits;
        for (const PairCondition& pair : conditions.pairs)
            add("Pair", {keyOf(pair), '_' + QString(constraint.kind().id)}, {pair.first, pair.second});
        for (const Cells& cells : conditions.pairs.empty() ? conditions.different : std::vector<Cells>())
            add("AllDifferent", {}, cells);
        for (const SumCondition& sum : conditions.sums) {
            QString total = QString::number(sum.total) + (sum.isPlain() ? "" : "_=");
            for (const int weight : sum.isPlain() ? std::vector<int>() : sum.weights)
                total += '_' + QString::number(weight);
            add("Sum", {total}, sum.cells);
        }
    }

    QString keyOf(const PairCondition& pair) const {
        std::vector<int> sixes((shape_.cells() + 5) / 6);
        for (int entry = 0; entry < shape_.cells(); ++entry)
            sixes[entry / 6] |=
                static_cast<int>(pair.partners[entry / shape_.size()] >> entry % shape_.size() & 1)
                << entry % 6;
        while (sixes.size() > 1 && sixes.back() == 0)
            sixes.pop_back();
        QString key;
        for (const int six : sixes)
            key += issKeySymbols[six];
        return key;
    }

    void writeGivens() {
        QStringList parts;
        for (int cell = 0; cell < shape_.cells(); ++cell) {
            if (allowed_[cell] == shape_.allDigits())
                continue;
            parts.append(issCellName(shape_, cell));
            for (const int digit : eachDigit(allowed_[cell]))
                parts.back() += '_' + QString::number(digit);
        }
        if (!parts.isEmpty())
            add({}, parts);
    }

    const Sudoku& sudoku_;
    const Layout& layout_;
    Shape shape_;
    bool hasUsualBoxes_ = true;
    std::vector<Cells> regions_;
    Candidates allowed_;
    QString text_;
};

} // namespace

QByteArray writeIss(const Sudoku& sudoku) {
    return IssWriter(sudoku).write().toUtf8() + '\n';
}

} // namespace puzzlebench::sudoku
