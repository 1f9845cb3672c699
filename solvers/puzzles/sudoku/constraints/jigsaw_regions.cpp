#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/constraints/different_digits.h"
#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/model/layout.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

class Region : public DifferentDigits {
public:
    Region(const Shape& shape, Cells cells, int index)
        : DifferentDigits(jigsawRegions, shape, std::move(cells), House::Type::Region), index_(index) {}

    QString name() const override { return Tr::tr("the region at %1").arg(firstCell()); }
    QString nameInHint() const override { return Tr::tr("the region of %1").arg(firstCell()); }
    QString cellDescription() const override { return Tr::tr("in region %1").arg(index_ + 1); }
    /// Its border is drawn as that of a box is.
    std::vector<Graphic> graphics() const override { return {}; }

private:
    int index_;
};

Constraints makeRegions(const Shape& shape, const std::vector<int>& regionOf) {
    std::vector<Cells> members(shape.size());
    for (int cell = 0; cell < shape.cells(); ++cell)
        members[regionOf[cell]].push_back(cell);
    Constraints regions;
    for (int index = 0; index < shape.size(); ++index)
        regions.push_back(std::make_shared<Region>(shape, members[index], index));
    return regions;
}

Field describeRegions() {
    return {.name = "regions",
            .help = Tr::tr("A jigsaw's regions, in place of the boxes: rows of a letter for each cell."),
            .type = Field::Type::Texts,
            .longest = Shape::largestSize};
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

Constraints readRegions(const Fields& fields, const Shape& shape) {
    const QString letters = readRegionLetters(fields, shape.size());
    QMap<QChar, Cells> cellsByLetter;
    for (int cell = 0; cell < letters.size(); ++cell)
        cellsByLetter[letters[cell]].push_back(cell);
    Constraints regions;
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
        regions.push_back(std::make_shared<Region>(shape, cells, static_cast<int>(regions.size())));
    }
    return regions;
}

QJsonArray writeRegions(const Shape& shape, const Constraints& regions) {
    QStringList rows(std::ssize(regions), QString(shape.size(), '.'));
    for (int index = 0; index < std::ssize(regions); ++index)
        for (const int cell : regions[index]->cells())
            rows[shape.row(cell)][shape.column(cell)] = QChar('A' + index);
    return QJsonArray::fromStringList(rows);
}

/// In one piece, and not so long that it would be little more than a row or a column.
bool isShapely(const Shape& shape, const Cells& region) {
    const auto extent = [&](auto line) {
        const auto [first, last] = std::ranges::minmax(region, {}, line);
        return line(last) - line(first) + 1;
    };
    const int longest = std::max(extent([&](int cell) { return shape.row(cell); }),
                                 extent([&](int cell) { return shape.column(cell); }));
    return longest <= (2 * shape.size() + 2) / 3 && piecesOf(shape, region).size() == 1;
}

/// The layout's boxes or regions, reshaped.
Constraints drawRegions(const Layout& layout, const Solution& solution, Dice& dice) {
    const Shape& shape = layout.shape();
    std::vector<int> regionOf(shape.cells());
    std::vector<Cells> cellOfDigit(shape.size(), Cells(shape.size()));
    for (int cell = 0; cell < shape.cells(); ++cell) {
        regionOf[cell] = layout.blockOf(cell).number;
        cellOfDigit[regionOf[cell]][solution[cell] - 1] = cell;
    }
    // Two regions exchange the cells that hold one digit, if both keep a good shape.
    for (int attempt = 0; attempt < 60 * shape.cells(); ++attempt) {
        const int cell = dice.roll(shape.cells());
        const Cells neighbours = neighboursOf(shape, cell);
        Cells& giver = cellOfDigit[regionOf[cell]];
        Cells& taker = cellOfDigit[regionOf[neighbours[dice.roll(static_cast<int>(neighbours.size()))]]];
        if (&giver == &taker)
            continue;
        const int digit = solution[cell] - 1;
        std::swap(giver[digit], taker[digit]);
        if (isShapely(shape, giver) && isShapely(shape, taker))
            std::swap(regionOf[giver[digit]], regionOf[taker[digit]]);
        else
            std::swap(giver[digit], taker[digit]);
    }
    return makeRegions(shape, regionOf);
}

} // namespace

constinit const ConstraintKind jigsawRegions{
    .id = "regions",
    .title = Tr::noop("jigsaw regions"),
    .noun = Tr::noop("region"),
    .plural = Tr::noop("regions"),
    .sentence = Tr::noop("Each outlined region holds every digit once."),
    .gesture = Partition{makeRegions},
    .field = {describeRegions, readRegions, writeRegions},
    .button = {Tr::noop("Regions"), Tr::noop("Draw the regions of a jigsaw"), 'J'},
    .random = {"jigsaw", drawRegions, Tr::noop("Re&gions"), Tr::noop("The usual boxes"),
               Tr::noop("A new jigsaw")},
};

} // namespace puzzlebench::sudoku
