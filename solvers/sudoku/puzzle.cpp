#include "solvers/sudoku/puzzle.h"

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

QString readSymbols(const Fields& fields, int size) {
    QString symbols = fields.text("alphabet");
    if (symbols.isEmpty())
        return standardSymbols.first(size).toString();
    if (symbols.size() != size)
        Fields::fail("alphabet", tr("it has %1, and this grid needs %2")
                                     .arg(counted(symbols.size(), "symbol", "symbols"))
                                     .arg(size));
    for (const QChar symbol : symbols) {
        if (symbol == '.' || symbol.isSpace() || !symbol.isPrint())
            Fields::fail("alphabet", tr("%1 cannot be a symbol").arg(quoted({&symbol, 1})));
        if (symbols.count(symbol, Qt::CaseInsensitive) > 1)
            Fields::fail("alphabet", tr("%1 stands twice").arg(quoted({&symbol, 1})));
    }
    return symbols;
}

} // namespace

Sudoku::Sudoku(const Fields& fields)
    : Puzzle(fields),
      shape_(readShape(fields)),
      symbols_(readSymbols(fields, shape_.size())),
      givens_(readGrid(fields, "grid")),
      entries_(fields.list("entries").isEmpty() ? std::vector<int>(shape_.cells())
                                                : readGrid(fields, "entries")),
      clashes_(clashingCells(shape_, Board(givens_.begin(), givens_.end()))) {}

std::vector<int> Sudoku::readGrid(const Fields& fields, const QString& name) const {
    const int size = shape_.size();
    const QJsonArray rows = fields.list(name);
    if (rows.size() != size)
        Fields::fail(name, tr("it has %1, and a box of %2 × %3 needs %4")
                               .arg(counted(rows.size(), "row", "rows"))
                               .arg(shape_.boxRows)
                               .arg(shape_.boxColumns)
                               .arg(size));
    std::vector<int> digits;
    for (int row = 0; row < size; ++row) {
        const QString text = rows[row].toString();
        const QJsonArray numbers = rows[row].toArray();
        const bool asText = rows[row].isString();
        if (const qsizetype cells = asText ? text.size() : numbers.size(); cells != size)
            Fields::fail(
                name,
                tr("row %1 has %2, not %3").arg(row + 1).arg(counted(cells, "cell", "cells")).arg(size));
        for (int column = 0; column < size; ++column) {
            const qint64 digit =
                asText ? digitOf(text[column]).value_or(-1) : toInteger(numbers[column]).value_or(-1);
            if (digit < 0 || digit > size)
                Fields::fail(name,
                             tr("%1 holds %2, which is neither a blank nor one of %3")
                                 .arg(cellName(row, column),
                                      asText ? quoted(text.sliced(column, 1)) : mention(numbers[column]),
                                      symbols_));
            digits.push_back(static_cast<int>(digit));
        }
    }
    return digits;
}

std::optional<int> Sudoku::digitOf(QChar symbol) const {
    if (const qsizetype position = symbols_.indexOf(symbol, 0, Qt::CaseInsensitive); position >= 0)
        return static_cast<int>(position) + 1;
    return symbol == '.' || symbol == '0' ? std::optional(0) : std::nullopt;
}

QJsonArray Sudoku::toRows(const std::vector<int>& digits) const {
    const QString line = describe(Board(digits.begin(), digits.end()));
    QJsonArray rows;
    for (int row = 0; row < shape_.size(); ++row)
        rows.append(line.sliced(row * shape_.size(), shape_.size()));
    return rows;
}

Board Sudoku::start() const {
    static_assert(slotValue(1, Origin::Given) == 1);
    return {givens_.begin(), givens_.end()};
}

QStringList Sudoku::rankMethods(Goal /*goal*/) const {
    return {"singles", "fewest", "naive"};
}

QString Sudoku::describe(const Board& solution) const {
    QString line;
    for (const Value slot : solution)
        line += symbol(digitIn(slot));
    return line;
}

void Sudoku::conclude(Outcome& outcome) const {
    const auto clues = shape_.cells() - std::ranges::count(givens_, 0);
    outcome.facts.push_back({tr("Givens"), grouped(clues)});
    if (outcome.solutions == 0) {
        outcome.answer = "none";
        outcome.headline = tr("No solution");
        QStringList cells;
        for (const int cell : clashes_)
            cells.append(name(u"cell", cell));
        if (givensClash())
            outcome.remark = tr("the givens clash at %1").arg(cells.join(", "));
        return;
    }
    const bool several = outcome.solutions > 1;
    outcome.answer = describe(outcome.board).toUtf8() + (several ? " multiple" : "");
    if (several)
        outcome.headline = tr("Several solutions");
    else
        outcome.headline = outcome.cutShort ? tr("A solution") : tr("One solution");
}

QString Sudoku::name(QStringView what, Value value) const {
    const int number = static_cast<int>(value);
    if (what == u"cell")
        return cellName(shape_.row(number), shape_.column(number));
    if (what == u"digit")
        return symbol(number);
    QStringList symbols;
    for (auto digits = static_cast<Digits>(value); digits; digits &= digits - 1)
        symbols.append(symbol(lowest(digits)));
    return symbols.join(", ");
}

QJsonValue Sudoku::formValue(const Field& field) const {
    if (field.name == "box")
        return QJsonArray{shape_.boxRows, shape_.boxColumns};
    const bool plainDigits = shape_.size() <= 9 && Puzzle::formValue(field).toString().isEmpty();
    return field.name == "alphabet" && plainDigits ? QJsonValue::Undefined : Puzzle::formValue(field);
}

} // namespace puzzlebench::sudoku
