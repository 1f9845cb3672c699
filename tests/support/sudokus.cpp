#include "tests/support/sudokus.h"

#include "solvers/puzzles/sudoku/model/constraint_kind.h"

#include <QSet>

#include <algorithm>
#include <numeric>

namespace puzzlebench::testing {
namespace {

struct Place {
    int row;
    int column;
};

QString ruleThatSeparates(const sudoku::Sudoku& sudoku, Place one, Place other) {
    const QJsonObject& fields = sudoku.draft().fields;
    const int height = sudoku.shape().boxRows;
    const int width = sudoku.shape().boxColumns;
    const int last = sudoku.shape().size() - 1;
    const int down = std::abs(one.row - other.row);
    const int across = std::abs(one.column - other.column);
    const auto applies = [&](const char* rule) { return fields["rules"].toArray().contains(rule); };
    const auto regionOf = [&](Place place) {
        const QString letters = fields["regions"][place.row].toString();
        return letters.isEmpty() ? place.row / height * 100 + place.column / width
                                 : letters[place.column].unicode();
    };
    const auto windowOf = [side = height + 1](Place place) {
        const bool inside = place.row % side != 0 && place.column % side != 0;
        return inside ? place.row / side * 100 + place.column / side : -1;
    };
    const bool diagonal = (one.row == one.column && other.row == other.column) ||
                          (one.row + one.column == last && other.row + other.column == last);
    const std::array<std::pair<const char*, bool>, 6> rules{
        {{"line", down == 0 || across == 0},
         {"region", regionOf(one) == regionOf(other)},
         {"diagonal", applies("diagonals") && diagonal},
         {"window", applies("windoku") && windowOf(one) >= 0 && windowOf(one) == windowOf(other)},
         {"king", applies("anti-king") && down * across == 1},
         {"knight", applies("anti-knight") && down * across == 2}}};
    const auto* broken = std::ranges::find(rules, true, [](const auto& rule) { return rule.second; });
    return broken == rules.end() ? "" : broken->first;
}

bool keepsCage(const sudoku::Sudoku& sudoku, const QJsonValue& cage, const QString& grid) {
    const QJsonArray places = cage["cells"].toArray();
    QSet<int> digits;
    for (const QJsonValue place : places)
        digits.insert(
            *sudoku.digitOf(grid[(place[0].toInt() - 1) * sudoku.shape().size() + place[1].toInt() - 1]));
    return digits.size() == places.size() && std::reduce(digits.begin(), digits.end()) == cage["sum"].toInt();
}

} // namespace

SudokuPtr makeSudoku(QJsonObject fields) {
    const QJsonValue box = fields.value("box");
    const int size = box[0].toInt(3) * box[1].toInt(3);
    if (!fields.contains("grid"))
        fields.insert("grid", QJsonArray::fromStringList(QStringList(size, QString(size, '.'))));
    return std::static_pointer_cast<const sudoku::Sudoku>(validate(Draft{&sudoku::kind(), fields}));
}

SudokuPtr withGivens(const sudoku::Sudoku& blank, const std::vector<int>& givens) {
    QJsonObject fields = blank.draft().fields;
    fields.insert("grid", blank.toRows(givens));
    return makeSudoku(fields);
}

SudokuPtr sudokuFromLine(const QString& line) {
    return makeSudoku(sudoku::kind().batch.expand(line.toLatin1()));
}

QJsonArray drawnField(const sudoku::ConstraintKind& kind, const sudoku::Layout& layout,
                      const sudoku::Solution& solution, Dice& dice) {
    return kind.field.write(layout.shape(), kind.random.draw(layout, solution, dice));
}

std::vector<int> thinnedOut(std::vector<int> solution, int percentKept, Dice& dice) {
    const int size = std::ranges::max(solution);
    for (int& digit : solution)
        digit = dice.roll(100) < percentKept ? digit : 0;
    if (dice.roll(3) == 0) {
        const int cell = dice.roll(size * size);
        solution[cell] = 1 + dice.roll(size);
    }
    return solution;
}

QString brokenRule(const sudoku::Sudoku& sudoku, const QString& grid) {
    const int size = sudoku.shape().size();
    if (grid.size() != size * size)
        return "size";
    for (int cell = 0; cell < grid.size(); ++cell) {
        const int digit = sudoku.digitOf(grid[cell]).value_or(0);
        if (digit == 0 || !(sudoku.allowed()[cell] & sudoku::only(digit)))
            return "given";
        for (int other = 0; other < cell; ++other)
            if (grid[cell] == grid[other])
                if (QString rule =
                        ruleThatSeparates(sudoku, {cell / size, cell % size}, {other / size, other % size});
                    !rule.isEmpty())
                    return rule;
    }
    const QJsonArray cages = sudoku.draft().fields["cages"].toArray();
    for (const QJsonValue cage : cages)
        if (!keepsCage(sudoku, cage, grid))
            return "cage";
    return {};
}

} // namespace puzzlebench::testing
