#include "solvers/puzzles/sudoku/formats/text/literal_square.h"

#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/formats/text/text_line.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

struct LiteralCells {
    QString cells;
    bool numbered = false;
    qint64 line = 0;
    /// With the player's entries, where the cells are a list.
    QString position;
};

struct LiteralCell {
    QString text;
    bool given = true;
};

/// A cell may be an object with its value, and with a flag that says whether that is a given.
std::optional<LiteralCell> cellIn(const Literal& item) {
    static const QStringList values{"value", "val", "digit", "number", "v"};
    static const QStringList flags{"given", "isgiven", "fixed", "isfixed", "locked", "readonly", "clue"};
    if (!item.key.isEmpty())
        return std::nullopt;
    if (!item.isList())
        return LiteralCell{item.text};
    LiteralCell cell;
    bool hasValue = false;
    for (const Literal& member : item.items) {
        const bool isValue = values.contains(member.key, Qt::CaseInsensitive);
        if (member.isList() || !(isValue || flags.contains(member.key, Qt::CaseInsensitive)))
            return std::nullopt;
        hasValue |= isValue;
        if (isValue)
            cell.text = member.text;
        else
            cell.given = member.text.toLower() == "true" || member.text == "1";
    }
    return hasValue ? std::optional(cell) : std::nullopt;
}

std::optional<LiteralCells> cellsOfString(const Literal& value) {
    static const QRegularExpression border(R"(^[-=+|\s]*[=+][-=+|\s]*$|^\s*-{10,}\s*$)");
    static const QRegularExpression letter("[A-Pa-p]");
    static const QRegularExpression rowEnd("[\n/]");
    if (looksLikeCells(value.text) && std::ranges::all_of(value.text, isPlainCell))
        return LiteralCells{value.text, false, value.line};
    QString cells;
    for (const QString& row : value.text.split(rowEnd))
        if (!row.contains(border) || value.text.size() == row.size())
            cells += readCells(row);
    if (!looksLikeCells(cells) && !(cells == value.text && cells == cells.toUpper()))
        return std::nullopt;
    return LiteralCells{cells, cells.count(letter) > value.text.count(letter), value.line};
}

std::optional<LiteralCells> cellsIn(const Literal& value) {
    if (!value.isList())
        return cellsOfString(value);
    if (value.items.size() == 1 && value.items[0].key.isEmpty())
        return cellsIn(value.items[0]);
    LiteralCells found{.line = value.line};
    for (const Literal& item : value.items) {
        const std::optional<LiteralCell> cell = cellIn(item);
        if (!cell)
            return std::nullopt;
        const QChar symbol = cellOf(QStringView(cell->text).trimmed()).value_or(unreadableCell);
        found.cells += cell->given ? symbol : '.';
        found.position += symbol;
        found.numbered |= symbol.isLetter() && cell->text.front().isDigit();
    }
    return 2 * found.cells.count(unreadableCell) < found.cells.size() ? std::optional(found) : std::nullopt;
}

std::optional<GridText> squareOfRows(const Literal& list) {
    std::vector<LiteralCells> rows;
    for (const Literal& item : list.items) {
        auto row = item.key.isEmpty() ? cellsIn(item) : std::nullopt;
        if (!row || list.items.size() > Shape::largestSize + 1)
            return std::nullopt;
        rows.push_back(std::move(*row));
    }
    const qsizetype count = std::ssize(rows);
    if (count < 4)
        return std::nullopt;
    const qsizetype size = rows[rows[0].cells.size() == rows[1].cells.size() ? 0 : 2].cells.size();
    const auto shape = Shape::forSize(size);
    // A list of fours is as likely to be tiles, and a list of sixteens to be small puzzles.
    if (!shape || std::abs(count - size) > (size == 4 || size == 16 ? 0 : 1))
        return std::nullopt;
    if (count != size)
        throw InputError(Tr::tr("the grid has %1 of %2 cells; a Sudoku is square, such as 9 rows of 9")
                             .arg(Tr::tr("%Ln rows", nullptr, count))
                             .arg(size),
                         list.line);
    GridText grid{.shape = *shape};
    for (const LiteralCells& row : rows) {
        if (row.cells.size() != size)
            throw unevenRow(row.cells.size(), size, row.line);
        grid.cells += row.cells;
        grid.position += row.position.isEmpty() ? row.cells : row.position;
        grid.numbered |= row.numbered;
        grid.lines.push_back(row.line);
    }
    if (grid.position == grid.cells)
        grid.position.clear();
    return grid;
}

} // namespace

bool fitsItsSize(const GridText& grid) {
    const int size = grid.shape.size();
    const auto strays = std::ranges::count_if(grid.cells, [&](QChar cell) {
        return size > 9 ? cell == unreadableCell : !isPlainCell(cell) || cell.digitValue() > size;
    });
    return strays <= (size < 9 ? 0 : 2) || isLayout(grid.cells);
}

std::optional<GridText> squareIn(const Literal& value) {
    // A bare number of sixteen digits is an ID or a seed, and four pieces are a board of tiles.
    const qsizetype shortest = value.type == Literal::Type::String ? 16 : 36;
    if (value.isList() ? value.items.size() == 4 && (value.key == "pieces" || value.key == "tiles")
                       : value.text.size() < shortest)
        return std::nullopt;
    if (auto grid = value.isList() ? squareOfRows(value) : std::nullopt)
        return grid;
    const auto flat = value.items.size() == 1 ? std::nullopt : cellsIn(value);
    if (!flat)
        return std::nullopt;
    if (const auto shape = shapeForCells(flat->cells.size()))
        if (GridText grid{flat->cells,
                          *shape,
                          flat->numbered,
                          {flat->line},
                          {},
                          flat->position == flat->cells ? QString() : flat->position};
            fitsItsSize(grid))
            return grid;
    if (std::abs(flat->cells.size() - 81) < 9 && std::ranges::all_of(flat->cells, isPlainCell))
        throw InputError(Tr::tr("the grid has %1 cells, and a 9 × 9 puzzle has 81").arg(flat->cells.size()),
                         flat->line);
    return std::nullopt;
}

} // namespace puzzlebench::sudoku
