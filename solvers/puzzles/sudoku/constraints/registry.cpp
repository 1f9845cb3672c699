#include "solvers/puzzles/sudoku/constraints/registry.h"

#include "solvers/core/base/text.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

Shape readShape(const Fields& fields) {
    const std::vector<qint64> box = fields.integers("box");
    const Shape shape{static_cast<int>(box[0]), static_cast<int>(box[1])};
    if (shape.size() > Shape::largestSize)
        Fields::fail("box", tr("a grid of %1 × %1 is past the limit of 25 × 25").arg(shape.size()));
    return shape;
}

Variant readRules(const Fields& fields, const Shape& shape) {
    Variant variant;
    for (const QString& name : fields.texts("rules")) {
        const auto* rule = std::ranges::find_if(
            allRules, [&](const Rule& known) { return name.trimmed().toLower() == known.name; });
        if (rule == allRules.end())
            Fields::fail("rules",
                         tr("%1 is not one of diagonals, windoku, anti-king, anti-knight").arg(quoted(name)));
        variant.*rule->applies = true;
    }
    if (variant.windoku && shape.boxRows != shape.boxColumns)
        Fields::fail("rules", tr("windoku needs square boxes, as in a grid of 4, 9, 16 or 25"));
    return variant;
}

QString readRegionLetters(const Fields& fields, int size) {
    const QStringList rows = fields.texts("regions");
    if (!rows.isEmpty() && rows.size() != size)
        Fields::fail("regions", tr("it has %1, not %2").arg(counted(rows.size(), "row", "rows")).arg(size));
    QString letters;
    for (const QString& row : rows) {
        const QString cells = row.simplified().remove(' ').toUpper();
        if (cells.size() != size)
            Fields::fail("regions", tr("row %1 has %2, not %3")
                                        .arg(letters.size() / size + 1)
                                        .arg(counted(cells.size(), "cell", "cells"))
                                        .arg(size));
        letters += cells;
    }
    return letters;
}

std::vector<int> readRegions(const Fields& fields, const Shape& shape) {
    const QString letters = readRegionLetters(fields, shape.size());
    QMap<QChar, Cells> cellsByLetter;
    for (int cell = 0; cell < letters.size(); ++cell)
        cellsByLetter[letters[cell]].push_back(cell);
    std::vector<int> regions(letters.size());
    int number = 0;
    for (const auto& [letter, cells] : cellsByLetter.asKeyValueRange()) {
        if (std::ssize(cells) != shape.size())
            Fields::fail("regions",
                         tr("region %1 has %2, not %3: %4")
                             .arg(quoted({&letter, 1}), counted(std::ssize(cells), "cell", "cells"))
                             .arg(shape.size())
                             .arg(cellNames(shape, cells)));
        if (const auto pieces = piecesOf(shape, cells); pieces.size() > 1)
            Fields::fail("regions", tr("region %1 is in pieces: no edge joins %2 to the rest of it")
                                        .arg(quoted({&letter, 1}), cellNames(shape, pieces.back())));
        for (const int cell : cells)
            regions[cell] = number;
        ++number;
    }
    return regions;
}

Cells readCageCells(const Record& record, const QJsonValue& places, const Shape& shape) {
    Cells cells;
    for (const QJsonValue place : places.toArray()) {
        const qint64 row = toInteger(place[0]).value_or(0);
        const qint64 column = toInteger(place[1]).value_or(0);
        if (place.toArray().size() != 2 || std::min(row, column) < 1 || std::max(row, column) > shape.size())
            record.fail(tr("%1 is not a row and a column from 1 to %2")
                            .arg(QString::fromUtf8(toJsonText(place).left(40)))
                            .arg(shape.size()));
        cells.push_back(static_cast<int>((row - 1) * shape.size() + column - 1));
    }
    if (cells.empty())
        record.fail(tr("a cage needs \"cells\", such as [[1, 1], [1, 2]]"));
    std::ranges::sort(cells);
    return cells;
}

void requireReachableSum(const Record& record, const Cage& cage, const Shape& shape) {
    const int count = static_cast<int>(cage.cells.size());
    if (count > shape.size())
        record.fail(tr("the cage at %1 has %2 cells, and there are only %3 different digits")
                        .arg(cellNames(shape, cage.cells))
                        .arg(count)
                        .arg(shape.size()));
    const int least = count * (count + 1) / 2;
    if (!canSum(shape.allDigits(), count, cage.sum))
        record.fail(tr("different digits in %1 add up to between %2 and %3, never to %4")
                        .arg(cellNames(shape, cage.cells))
                        .arg(least)
                        .arg(count * (shape.size() + 1) - least)
                        .arg(cage.sum));
}

std::vector<Cage> readCages(const Fields& fields, const Shape& shape) {
    const QJsonArray items = fields.list("cages");
    std::vector<bool> caged(shape.cells());
    std::vector<Cage> cages;
    for (const Record& record : fields.records("cages", {"sum", "cells"})) {
        const Cage cage{record.integer("sum", 0, 1'000'000),
                        readCageCells(record, items[std::ssize(cages)][u"cells"], shape)};
        for (const int cell : cage.cells) {
            if (caged[cell])
                record.fail(tr("%1 is in a cage already").arg(cellNames(shape, {cell})));
            caged[cell] = true;
        }
        requireReachableSum(record, cage, shape);
        cages.push_back(cage);
    }
    return cages;
}

} // namespace

const std::shared_ptr<const Layout>& plainNine() {
    static const auto layout = std::make_shared<const Layout>(Shape{3, 3}, Variant());
    return layout;
}

std::shared_ptr<const Layout> readLayout(const Fields& fields) {
    const Shape shape = readShape(fields);
    Variant variant = readRules(fields, shape);
    variant.regions = readRegions(fields, shape);
    variant.cages = readCages(fields, shape);
    if (shape == Shape{3, 3} && variant.isPlain())
        return plainNine();
    return std::make_shared<const Layout>(shape, std::move(variant));
}

QJsonArray regionsToJson(const Shape& shape, const std::vector<int>& regions) {
    QStringList rows(std::ssize(regions) / shape.size());
    for (int cell = 0; cell < std::ssize(regions); ++cell)
        rows[shape.row(cell)] += QChar('A' + regions[cell]);
    return QJsonArray::fromStringList(rows);
}

QJsonArray cagesToJson(const Shape& shape, const std::vector<Cage>& cages) {
    QJsonArray items;
    for (const Cage& cage : cages) {
        QJsonArray places;
        for (const int cell : cage.cells)
            places.append(QJsonArray{shape.row(cell) + 1, shape.column(cell) + 1});
        items.append(QJsonObject{{"sum", cage.sum}, {"cells", places}});
    }
    return items;
}

QString cellNames(const Shape& shape, const Cells& cells) {
    constexpr qsizetype mostNamed = 30;
    QStringList names;
    for (const int cell : cells)
        names.append(cellName(shape.row(cell), shape.column(cell)));
    return names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? "…" : "");
}

std::vector<Cells> piecesOf(const Shape& shape, Cells cells) {
    const auto touch = [&](int one, int other) {
        return std::abs(shape.row(one) - shape.row(other)) +
                   std::abs(shape.column(one) - shape.column(other)) ==
               1;
    };
    std::vector<Cells> pieces;
    while (!cells.empty()) {
        Cells& piece = pieces.emplace_back(1, cells.back());
        cells.pop_back();
        for (std::size_t reached = 0; reached < piece.size(); ++reached) {
            const auto joined =
                std::ranges::partition(cells, [&](int cell) { return !touch(piece[reached], cell); });
            piece.insert(piece.end(), joined.begin(), joined.end());
            cells.erase(joined.begin(), joined.end());
        }
        std::ranges::sort(piece);
    }
    std::ranges::stable_sort(pieces, std::greater(), &Cells::size);
    return pieces;
}

} // namespace puzzlebench::sudoku
