#include "tests/support/sudokus.h"

#include "solvers/puzzles/sudoku/constraints/rule_fields.h"
#include "solvers/puzzles/sudoku/model/constraint_kind.h"
#include "tests/support/sudoku_rules.h"

#include <QJsonDocument>
#include <QSet>

#include <algorithm>
#include <numeric>

namespace puzzlebench::testing {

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

SudokuPtr withClues(const sudoku::Sudoku& puzzle, const sudoku::Clues& clues) {
    QJsonObject fields = puzzle.draft().fields;
    const QJsonObject rules = sudoku::writeClues(puzzle.shape(), clues);
    for (const QString& name : rules.keys())
        fields.insert(name, rules[name]);
    return makeSudoku(fields);
}

SudokuPtr blankSudoku(const sudoku::Shape& shape, const sudoku::Clues& clues) {
    return withClues(*makeSudoku({{"box", QJsonArray{shape.boxRows, shape.boxColumns}}}), clues);
}

SudokuPtr sudokuOf(QString members) {
    return makeSudoku(QJsonDocument::fromJson('{' + members.replace('\'', '"').toUtf8() + '}').object());
}

SudokuPtr nestedChainSudoku() {
    // Made by adding random candidates to a solution while it stayed the only one. Few such grids are this
    // hard.
    return makeSudoku(
        {{"box", QJsonArray{2, 3}},
         {"candidates", QJsonArray{"1356 123456 1345 1345 135 123456", "123456 1456 12346 123456 1234 13456",
                                   "123456 1234 1345 12345 123456 145", "13456 12346 2346 2456 123456 1246",
                                   "235 1245 124 236 2346 123456", "1236 12345 1456 3456 123456 12346"}}});
}

QJsonArray drawnField(const sudoku::ConstraintKind& kind, const sudoku::Layout& layout,
                      const sudoku::Solution& solution, Dice& dice) {
    return sudoku::writeClues(layout.shape(), kind.random.draw(layout, solution, dice))
        .value(kind.id)
        .toArray();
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
    if (grid.size() != sudoku.shape().cells())
        return "size";
    sudoku::Solution digits;
    for (const QChar symbol : grid) {
        const int digit = sudoku.digitOf(symbol).value_or(0);
        if (digit == 0 || !(sudoku.allowed()[digits.size()] & sudoku::only(digit)))
            return "given";
        digits.push_back(digit);
    }
    return ruleBrokenBy(digits, sudoku.shape(), sudoku.layout().clues());
}

} // namespace puzzlebench::testing
