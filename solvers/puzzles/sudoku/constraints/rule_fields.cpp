#include "solvers/puzzles/sudoku/constraints/rule_fields.h"

#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/model/cell_lists.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

constexpr qsizetype mostClues = 5000;
constexpr int largestValue = 1'000'000;

QStringList kindIds(const ConstraintKinds& kinds) {
    QStringList names;
    for (const ConstraintKind* kind : kinds)
        names.append(kind->id);
    return names;
}

/// Those that the field `clues` holds.
const ConstraintKinds& listedKinds() {
    static const ConstraintKinds kinds = [] {
        ConstraintKinds all = drawnKinds();
        std::erase_if(
            all, [](const ConstraintKind* kind) { return kind == &jigsawRegions || kind == &killerCages; });
        return all;
    }();
    return kinds;
}

/// Empty for a kind without numbers.
QString numbersKey(const ConstraintKind& kind) {
    return std::array{"", "digits", "weights", "pairs"}.at(static_cast<std::size_t>(kind.numbers));
}

Shape readShape(const Fields& fields) {
    const std::vector<qint64> box = fields.integers("box");
    const Shape shape{static_cast<int>(box[0]), static_cast<int>(box[1])};
    if (shape.size() > Shape::largestSize)
        Fields::fail("box", Tr::tr("a grid of %1 × %1 is past the limit of 25 × 25").arg(shape.size()));
    if (shape.size() < Shape::smallestSize)
        Fields::fail("box", Tr::tr("a grid of %1 × %1 is below the lower limit of 4 × 4").arg(shape.size()));
    if (shape.boxColumns == 1)
        Fields::fail("box", Tr::tr("a grid without boxes is written [1, %1]").arg(shape.size()));
    return shape;
}

Clues readSwitches(const Fields& fields, const Shape& shape) {
    const QStringList known = kindIds(switchKinds());
    Clues clues;
    for (const QString& name : fields.texts("rules")) {
        const qsizetype position = known.indexOf(name.trimmed().toLower());
        if (position < 0)
            Fields::fail("rules", Tr::tr("%1 is not one of %2").arg(quoted(name), known.join(", ")));
        const Clue clue{switchKinds()[position]};
        if (const QString fault = faultOf(shape, clue); !fault.isEmpty())
            Fields::fail("rules", fault);
        if (std::ranges::count(clues, clue) == 0)
            clues.push_back(clue);
    }
    return clues;
}

QString readRegionLetters(const Fields& fields, int size) {
    const QStringList rows = fields.texts("regions");
    if (!rows.isEmpty() && rows.size() != size)
        Fields::fail("regions",
                     Tr::tr("it has %1, not %2").arg(Tr::tr("%Ln rows", nullptr, rows.size())).arg(size));
    QString letters;
    for (const QString& row : rows) {
        const QString cells = row.simplified().remove(' ').toUpper();
        if (cells.size() != size)
            Fields::fail("regions", Tr::tr("row %1 has %2, not %3")
                                        .arg(letters.size() / size + 1)
                                        .arg(Tr::tr("%Ln cells", nullptr, cells.size()))
                                        .arg(size));
        letters += cells;
    }
    return letters;
}

Clues readRegions(const Fields& fields, const Shape& shape) {
    const QString letters = readRegionLetters(fields, shape.size());
    QMap<QChar, Cells> cellsByLetter;
    for (int cell = 0; cell < letters.size(); ++cell)
        cellsByLetter[letters[cell]].push_back(cell);
    Clues regions;
    for (const auto& [letter, cells] : cellsByLetter.asKeyValueRange()) {
        if (std::ssize(cells) != shape.size())
            Fields::fail("regions",
                         Tr::tr("region %1 has %2, not %3: %4")
                             .arg(quoted({&letter, 1}), Tr::tr("%Ln cells", nullptr, std::ssize(cells)))
                             .arg(shape.size())
                             .arg(cellNames(shape, cells)));
        if (const auto pieces = piecesOf(shape, cells); pieces.size() > 1)
            Fields::fail("regions", Tr::tr("region %1 is in pieces: no edge joins %2 to the rest of it")
                                        .arg(quoted({&letter, 1}), cellNames(shape, pieces.back())));
        regions.push_back({&jigsawRegions, cells});
    }
    return regions;
}

QJsonArray itemsWithinLimit(const Fields& fields, const QString& name) {
    QJsonArray items = fields.list(name);
    if (items.size() > mostClues)
        Fields::fail(name, Tr::tr("%1 are past the limit of %2")
                               .arg(Tr::tr("%Ln items", nullptr, items.size()), grouped(mostClues)));
    return items;
}

Clue checkedClue(const Record& record, const Shape& shape, Clue clue) {
    clue = normalised(shape, std::move(clue));
    if (const QString fault = faultOf(shape, clue); !fault.isEmpty())
        record.fail(fault);
    return clue;
}

Clues readCages(const Fields& fields, const Shape& shape) {
    const QJsonArray items = itemsWithinLimit(fields, "cages");
    Clues cages;
    for (const Record& record : fields.records("cages", {"sum", "cells"})) {
        Clue cage{&killerCages, readCells(record, items[std::ssize(cages)][u"cells"], shape)};
        if (record.has("sum"))
            cage.value = record.integer("sum", 0, largestValue);
        cages.push_back(checkedClue(record, shape, cage));
    }
    return cages;
}

/// Pairs stand in lists of their own.
void readNumbers(const Record& record, const QJsonValue& value, std::vector<int>& numbers) {
    if (value.isArray()) {
        for (const QJsonValue item : value.toArray())
            readNumbers(record, item, numbers);
        return;
    }
    if (const QString fault = integerFault(value, -largestValue, largestValue); !fault.isEmpty())
        record.fail(fault);
    numbers.push_back(static_cast<int>(*toInteger(value)));
}

Clue readListedClue(const Record& record, const QJsonObject& item, const Shape& shape) {
    static const QStringList known = kindIds(listedKinds());
    const qsizetype position = known.indexOf(record.text("rule").trimmed().toLower());
    if (position < 0)
        record.fail(Tr::tr("%1 is not one of %2").arg(quoted(record.text("rule")), known.join(", ")));
    Clue clue{listedKinds()[position], readCells(record, item["cells"], shape)};
    for (const QString& key : item.keys()) {
        if (key == "value" && clue.kind->value.noun)
            clue.value = record.integer(
                key, clue.kind->numbers == ConstraintKind::Numbers::Weights ? -largestValue : 0,
                largestValue);
        else if (key == numbersKey(*clue.kind))
            readNumbers(record, item[key], clue.numbers);
        else if (key != "rule" && key != "cells")
            record.fail(Tr::tr("%1 takes no %2").arg(known[position], quoted(key)));
    }
    return checkedClue(record, shape, std::move(clue));
}

Clues readListedClues(const Fields& fields, const Shape& shape) {
    const QJsonArray items = itemsWithinLimit(fields, "clues");
    Clues clues;
    for (const Record& record :
         fields.records("clues", {"rule", "cells", "value", "digits", "weights", "pairs"}))
        clues.push_back(readListedClue(record, items[std::ssize(clues)].toObject(), shape));
    return clues;
}

QJsonObject cageItem(const Shape& shape, const Clue& cage) {
    QJsonArray places;
    for (const int cell : cage.cells)
        places.append(QJsonArray{shape.row(cell) + 1, shape.column(cell) + 1});
    QJsonObject item{{"cells", places}};
    if (cage.value)
        item.insert("sum", *cage.value);
    return item;
}

QJsonObject listedItem(const Shape& shape, const Clue& clue) {
    const ConstraintKind& kind = *clue.kind;
    const bool isLine = kind.isOutside() && clue.cells.size() > 1;
    QJsonObject item{
        {"rule", kind.id},
        {"cells", isLine ? writeCells(shape, {clue.cells.front(), clue.cells.back()}).replace(' ', '-')
                         : writeCells(shape, clue.cells)}};
    const bool isUsual = kind.value.usual && clue.value == kind.value.usual(shape);
    if (clue.value && (!isUsual || kind.gesture == Gesture::Edge))
        item.insert("value", *clue.value);
    if (kind.numbers == ConstraintKind::Numbers::Pairs) {
        QJsonArray pairs;
        for (std::size_t at = 0; at + 1 < clue.numbers.size(); at += 2)
            pairs.append(QJsonArray{clue.numbers[at], clue.numbers[at + 1]});
        item.insert("pairs", pairs);
    } else if (!clue.numbers.empty()) {
        item.insert(numbersKey(kind), toJsonArray(clue.numbers));
    }
    return item;
}

} // namespace

const std::vector<Field>& constraintFields() {
    static const std::vector<Field> fields = [] {
        const QStringList names = kindIds(switchKinds());
        std::vector<Field> all{
            {.name = "rules",
             .help = Tr::tr("Any of %1 and %2.").arg(names.first(names.size() - 1).join(", "), names.last()),
             .type = Field::Type::Texts,
             .longest = names.size()},
            {.name = "regions",
             .help = Tr::tr("A jigsaw's regions, in place of the boxes: rows of a letter for each cell."),
             .type = Field::Type::Texts,
             .longest = Shape::largestSize},
            {.name = "cages",
             .help = Tr::tr(
                 R"(Killer cages: different digits with a sum, as in {"sum": 10, "cells": [[1, 1], [1, 2]]}.)")},
            {.name = "clues",
             .help =
                 Tr::tr(
                     R"(Other clues, as in {"rule": "thermometer", "cells": "r1c1 r1c2"}. The rules are %1.)")
                     .arg(kindIds(listedKinds()).join(", "))}};
        for (Field& field : all) {
            field.classic = QJsonArray();
            field.role = Field::Role::OnBoard;
        }
        return all;
    }();
    return fields;
}

std::shared_ptr<const Layout> readLayout(const Fields& fields) {
    // Every move of a game is a new puzzle with the same rules, and some rules take milliseconds to work out.
    thread_local std::pair<QJsonArray, std::weak_ptr<const Layout>> last;
    const auto rules = [&] {
        return QJsonArray{fields.json("box"), fields.json("rules"), fields.json("regions"),
                          fields.json("cages"), fields.json("clues")};
    };
    if (auto same = last.second.lock(); same && rules() == last.first)
        return same;
    const Shape shape = readShape(fields);
    Clues clues;
    for (const auto read : {readSwitches, readRegions, readCages, readListedClues})
        std::ranges::move(read(fields, shape), std::back_inserter(clues));
    if (shape == Shape{3, 3} && clues.empty())
        return plainNine();
    auto layout = std::make_shared<const Layout>(shape, sortedByKind(std::move(clues)));
    last = {rules(), layout};
    return layout;
}

Sudoku::Sudoku(const Fields& fields) : Sudoku(fields, readLayout(fields)) {}

QJsonObject writeClues(const Shape& shape, const Clues& clues) {
    QJsonArray rules;
    QStringList regions;
    QJsonArray cages;
    QJsonArray listed;
    char letter = 'A';
    for (const Clue& clue : sortedByKind(clues)) {
        if (clue.kind->isSwitch()) {
            rules.append(clue.kind->id);
        } else if (clue.kind == &jigsawRegions) {
            regions.resize(shape.size(), QString(shape.size(), '.'));
            for (const int cell : clue.cells)
                regions[shape.row(cell)][shape.column(cell)] = QChar(letter);
            ++letter;
        } else if (clue.kind == &killerCages) {
            cages.append(cageItem(shape, clue));
        } else {
            listed.append(listedItem(shape, clue));
        }
    }
    return {{"rules", rules},
            {"regions", QJsonArray::fromStringList(regions)},
            {"cages", cages},
            {"clues", listed}};
}

std::optional<QJsonArray> normalForm(const Layout& layout, const QString& field) {
    if (std::ranges::count(constraintFields(), field, &Field::name) == 0)
        return std::nullopt;
    Clues clues = layout.clues();
    std::ranges::sort(clues, {},
                      [](const Clue& clue) { return std::tie(clue.cells, clue.value, clue.numbers); });
    return writeClues(layout.shape(), clues)[field].toArray();
}

} // namespace puzzlebench::sudoku
