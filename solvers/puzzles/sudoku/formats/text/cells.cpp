#include "solvers/puzzles/sudoku/formats/text/cells.h"

#include "solvers/puzzles/sudoku/model/puzzle.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace puzzlebench::sudoku {
namespace {

bool isLetterCell(QChar cell) {
    return cell.toUpper() >= 'A' && cell.toUpper() <= 'P';
}

std::optional<QString> cellsOf(const QStringList& items) {
    QString cells;
    for (const QString& item : items)
        cells += cellOf(QStringView(item).trimmed()).value_or(unreadableCell);
    // One odd cell beside digits is a damaged row. With no digit beside it, it is a title.
    const bool damagedRow = cells.count(unreadableCell) == 1 && items.size() >= 9 &&
                            std::ranges::any_of(cells, [](QChar cell) { return cell >= '1' && cell <= '9'; });
    return damagedRow || !cells.contains(unreadableCell) ? std::optional(cells) : std::nullopt;
}

/// Between spaces, "-1" or "__" is one cell beside single ones, and two where a row is written in pairs.
bool areSingleCells(const QStringList& items) {
    const auto isSingle = [](const QString& item) { return item.size() == 1; };
    const auto isWideBlank = [](const QString& item) {
        return item.size() > 1 && cellOf(item) == QChar('.');
    };
    const auto singles = std::ranges::count_if(items, isSingle);
    return items.size() > 9 || items.count("-1") == items.size() || (items.size() == 9 && singles == 0) ||
           (singles > 0 && singles + std::ranges::count_if(items, isWideBlank) == items.size());
}

/// A table with a bar between any two cells, where a blank may be spaces alone.
std::optional<QString> cellsBetweenBars(const QString& text) {
    static const QRegularExpression bar(R"(\|\|?|[│┃║])");
    QStringList items = text.trimmed().split(bar);
    if (items.size() < 6 || !items.takeFirst().isEmpty() || !items.takeLast().isEmpty() ||
        std::ranges::none_of(items, [](const QString& item) { return item.trimmed().size() <= 1; }))
        return std::nullopt;
    return cellsOf(items);
}

} // namespace

bool marksBlank(QChar cell) {
    return QStringView(u".0_*-xX·?").contains(cell);
}

bool isPlainCell(QChar cell) {
    return (cell >= '1' && cell <= '9') || marksBlank(cell);
}

bool looksLikeCells(QStringView cells) {
    const auto plain = std::ranges::count_if(cells, isPlainCell);
    const auto letters = std::ranges::count_if(cells, isLetterCell);
    if (cells.size() < 3)
        return false;
    if (4 * plain >= 3 * cells.size())
        return true;
    const bool oneCase = cells == cells.toString().toUpper() || cells == cells.toString().toLower();
    return cells.size() >= 10 && oneCase && plain + letters >= cells.size() - 1 &&
           (3 * plain >= cells.size() || (plain + letters == cells.size() && cells.size() >= 16));
}

std::optional<QChar> cellOf(QStringView item) {
    static const QStringList nothing{"-1", "none", "null", "nil", "nan", "undefined", "nothing"};
    if (item.size() > 2 && item.endsWith(u".0")) // as a table with empty cells is often exported
        item.chop(2);
    else if (item.size() > 1 && item.endsWith('.') && item[item.size() - 2].isDigit()) // as NumPy prints
        item.chop(1);
    if (item.size() <= 1)
        return item.isEmpty() ? QChar('.') : item.front();
    if ((item.size() == 2 && item[0] == item[1] && marksBlank(item[0])) ||
        nothing.contains(item, Qt::CaseInsensitive))
        return QChar('.');
    const int number = item.size() == 2 ? item.toInt() : 0;
    return number >= 1 && number <= Shape::largestSize ? std::optional(standardSymbols[number - 1])
                                                       : std::nullopt;
}

QString readCells(QString text) {
    static const QRegularExpression rowEnd(R"([\]})]\s*[,;])");
    static const QRegularExpression nothing(R"(""|''|\b(?:None|null|nil|nan|NaN)\b)");
    static const QRegularExpression frame(R"([|!"'`\[\]{}()\x{2500}-\x{257F}])");
    static const QRegularExpression spacing(R"([\s,;]+)", QRegularExpression::UseUnicodePropertiesOption);
    if (const auto cells = cellsBetweenBars(text))
        return *cells;
    const bool bracketed = text.contains(rowEnd);
    text.replace(nothing, ".").replace(frame, " ").replace(" : ", " ");
    for (const char separator : {',', ';', '\t'}) {
        const QStringList items = text.split(separator);
        if (items.size() >= 4 && !bracketed)
            if (const auto cells = cellsOf(items))
                return *cells;
    }
    const QStringList items = text.split(spacing, Qt::SkipEmptyParts);
    const auto numbers = items.size() >= 4 && areSingleCells(items) ? cellsOf(items) : std::nullopt;
    return numbers && !numbers->contains(unreadableCell) ? *numbers : items.join(QString());
}

std::optional<Shape> shapeForCells(qsizetype cells) {
    const auto shape = Shape::forSize(std::lround(std::sqrt(cells)));
    return shape && shape->cells() == cells ? shape : std::nullopt;
}

bool hasBlanks(QStringView cells) {
    const auto blanks = std::ranges::count_if(cells, marksBlank);
    const bool fullInHexadecimal = cells.size() == 256 && blanks == 16 && cells.count('0') == 16 &&
                                   !cells.contains('G', Qt::CaseInsensitive);
    return blanks > 0 && !fullInHexadecimal;
}

bool isLayout(QStringView cells) {
    const auto shape = shapeForCells(cells.size());
    if (!shape)
        return false;
    const int size = shape->size();
    int joined = 0;
    for (int cell = 0; cell < shape->cells(); ++cell) {
        if (!cells[cell].isLetterOrNumber())
            return false;
        joined += shape->column(cell) > 0 && cells[cell] == cells[cell - 1] ? 1 : 0;
        joined += cell >= size && cells[cell] == cells[cell - size] ? 1 : 0;
    }
    const auto slips = std::ranges::count_if(
        cells, [&](QChar label) { return std::abs(cells.count(label) - size) > size / 4; });
    return 2 * joined >= shape->cells() && slips < size;
}

bool keepsDigits(QStringView earlier, QStringView later) {
    return std::ranges::equal(earlier, later, [](QChar given, QChar digit) {
        return given == digit || marksBlank(given) || given.toUpper() == digit.toUpper();
    });
}

} // namespace puzzlebench::sudoku
