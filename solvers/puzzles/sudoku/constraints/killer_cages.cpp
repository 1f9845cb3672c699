#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/linear_sum.h"
#include "solvers/puzzles/sudoku/model/layout.h"

#include <algorithm>
#include <numeric>

namespace puzzlebench::sudoku {
namespace {

class Cage : public DistinctSum {
public:
    Cage(const Shape& shape, const Cells& cells, int sum) : DistinctSum(killerCages, shape, cells, sum) {}

    QString name() const override {
        return Tr::tr("the cage of %1 at %2").arg(total()).arg(cellNames(shape(), {cells().front()}));
    }
    QString reason() const override { return Tr::tr("by its cage's sum"); }
    QString cellDescription() const override {
        return Tr::tr("in a cage of %1 with the sum %2")
            .arg(Tr::tr("%Ln cells", nullptr, std::ssize(cells())))
            .arg(total());
    }
    int number() const override { return total(); }
    std::vector<Graphic> graphics() const override {
        return {{.type = Graphic::Type::DashedOutline, .cells = cells(), .label = QString::number(total())}};
    }
};

ConstraintPtr makeCage(const Shape& shape, Cells cells, int sum) {
    std::ranges::sort(cells);
    return std::make_shared<Cage>(shape, cells, sum);
}

/// Every sum between the two can be made.
std::pair<int, int> cageSums(const Shape& shape, const Cells& cells) {
    const int count = static_cast<int>(cells.size());
    const int least = count * (count + 1) / 2;
    return {least, count * (shape.size() + 1) - least};
}

QString cageRefusal(const Shape& shape, const Cells& cells) {
    if (std::ssize(cells) <= shape.size())
        return {};
    return Tr::tr("A cage holds different digits, so it has %1 cells at most, not %2.")
        .arg(shape.size())
        .arg(cells.size());
}

QString cageInstructions(const Layout& layout) {
    int total = 0;
    for (const ConstraintPtr& cage : layout.constraintsOf(killerCages))
        total += cage->number();
    const int size = layout.shape().size();
    const QString how = Tr::tr("Drag over the cells of a cage, then type its sum.");
    return total == 0 ? how
                      : Tr::tr("%1 The cages add up to %2, the whole grid to %3.")
                            .arg(how)
                            .arg(total)
                            .arg(size * size * (size + 1) / 2);
}

Field describeCages() {
    return {
        .name = "cages",
        .help = Tr::tr(
            R"(Killer cages: different digits with a sum, as in {"sum": 10, "cells": [[1, 1], [1, 2]]}.)")};
}

Cells readCageCells(const Record& record, const QJsonValue& places, const Shape& shape) {
    Cells cells;
    for (const QJsonValue place : places.toArray()) {
        const qint64 row = toInteger(place[0]).value_or(0);
        const qint64 column = toInteger(place[1]).value_or(0);
        if (place.toArray().size() != 2 || std::min(row, column) < 1 || std::max(row, column) > shape.size())
            record.fail(Tr::tr("%1 is not a row and a column from 1 to %2")
                            .arg(QString::fromUtf8(toJsonText(place).left(40)))
                            .arg(shape.size()));
        cells.push_back(static_cast<int>((row - 1) * shape.size() + column - 1));
    }
    if (cells.empty())
        record.fail(Tr::tr("a cage needs \"cells\", such as [[1, 1], [1, 2]]"));
    std::ranges::sort(cells);
    return cells;
}

void requireReachableSum(const Record& record, const Shape& shape, const Cells& cells, int sum) {
    if (!cageRefusal(shape, cells).isEmpty())
        record.fail(Tr::tr("the cage at %1 has %2 cells, and there are only %3 different digits")
                        .arg(cellNames(shape, cells))
                        .arg(cells.size())
                        .arg(shape.size()));
    if (const auto [least, most] = cageSums(shape, cells); sum < least || sum > most)
        record.fail(Tr::tr("different digits in %1 add up to between %2 and %3, never to %4")
                        .arg(cellNames(shape, cells))
                        .arg(least)
                        .arg(most)
                        .arg(sum));
}

Constraints readCages(const Fields& fields, const Shape& shape) {
    const QJsonArray items = fields.list("cages");
    std::vector<bool> caged(shape.cells());
    Constraints cages;
    for (const Record& record : fields.records("cages", {"sum", "cells"})) {
        const int sum = record.integer("sum", 0, 1'000'000);
        const Cells cells = readCageCells(record, items[std::ssize(cages)][u"cells"], shape);
        for (const int cell : cells) {
            if (caged[cell])
                record.fail(Tr::tr("%1 is in a cage already").arg(cellNames(shape, {cell})));
            caged[cell] = true;
        }
        requireReachableSum(record, shape, cells, sum);
        cages.push_back(std::make_shared<Cage>(shape, cells, sum));
    }
    return cages;
}

QJsonArray writeCages(const Shape& shape, const Constraints& cages) {
    QJsonArray items;
    for (const ConstraintPtr& cage : cages) {
        QJsonArray places;
        for (const int cell : cage->cells())
            places.append(QJsonArray{shape.row(cell) + 1, shape.column(cell) + 1});
        items.append(QJsonObject{{"sum", cage->number()}, {"cells", places}});
    }
    return items;
}

/// Over the whole grid, mostly of two to four cells.
Constraints drawCages(const Layout& layout, const Solution& solution, Dice& dice) {
    const Shape& shape = layout.shape();
    // Each cell starts alone, and joins a neighbour's cage if it is alone still when its turn comes.
    Cells order(shape.cells());
    std::iota(order.begin(), order.end(), 0);
    std::vector<int> cageOf = order;
    std::vector<Cells> members;
    for (const int cell : order)
        members.push_back({cell});
    dice.shuffle(order);
    constexpr std::size_t largest = 4;
    for (const int cell : order) {
        Cells hosts = neighboursOf(shape, cell);
        std::erase_if(hosts, [&](int neighbour) {
            const Cells& cage = members[cageOf[neighbour]];
            return cage.size() == largest ||
                   std::ranges::any_of(cage, [&](int other) { return solution[other] == solution[cell]; });
        });
        if (members[cageOf[cell]].size() > 1 || hosts.empty())
            continue;
        members[cell].clear();
        cageOf[cell] = cageOf[hosts[dice.roll(static_cast<int>(hosts.size()))]];
        members[cageOf[cell]].push_back(cell);
    }
    std::erase(members, Cells());
    Constraints cages;
    for (const Cells& cells : members) {
        const auto addDigit = [&](int sum, int cell) { return sum + solution[cell]; };
        cages.push_back(makeCage(shape, cells, std::accumulate(cells.begin(), cells.end(), 0, addDigit)));
    }
    std::ranges::sort(cages, {}, &Constraint::cells);
    return cages;
}

} // namespace

constinit const ConstraintKind killerCages{
    .id = "cages",
    .title = Tr::noop("killer cages"),
    .noun = Tr::noop("cage"),
    .plural = Tr::noop("cages"),
    .count = [](int cages) { return Tr::tr("%Ln killer cages", nullptr, cages); },
    .sentence = Tr::noop("The digits of a dashed cage differ, and add up to its sum."),
    .addsUp = true,
    .gesture =
        NumberedCells{
            makeCage, cageRefusal, cageSums, cageInstructions, Tr::noop("Type the sum of %1, from %2 to %3."),
            Tr::noop(
                "Different digits in %1 add up to between %2 and %3, never to a sum that begins with %4.")},
    .field = {describeCages, readCages, writeCages},
    .button = {Tr::noop("Cages"), Tr::noop("Draw the cages of a killer"), 'U'},
    .random = {"killer", drawCages, Tr::noop("&Cages"), Tr::noop("None"), Tr::noop("New killer cages")},
};

} // namespace puzzlebench::sudoku
