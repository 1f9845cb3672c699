#include "solvers/core/base/errors.h"
#include "solvers/core/examples.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "tests/support/solving.h"
#include "tests/support/sudokus.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace puzzlebench::sudoku_test {

using namespace testing;

namespace {

/// A full grid with its digits renamed, then thinned out, and now and then spoilt.
PuzzlePtr randomSudoku(QRandomGenerator& random, sudoku::Shape shape, int percentKept) {
    const int size = shape.size();
    std::vector<int> renamed(size);
    std::iota(renamed.begin(), renamed.end(), 1);
    std::ranges::shuffle(renamed, random);
    const int spoilt = random.bounded(3) == 0 ? random.bounded(shape.cells()) : -1;
    QJsonArray rows;
    for (int row = 0; row < size; ++row) {
        QJsonArray cells;
        for (int column = 0; column < size; ++column) {
            const int digit = renamed[(row * shape.boxColumns + row / shape.boxRows + column) % size];
            const int kept = random.bounded(100) < percentKept ? digit : 0;
            cells.append(row * size + column == spoilt ? 1 + random.bounded(size) : kept);
        }
        rows.append(cells);
    }
    return make("sudoku", {{"box", QJsonArray{shape.boxRows, shape.boxColumns}}, {"grid", rows}});
}

Counters workToFirstSolution(const Draft& draft, const QString& method) {
    return solve(*validate(draft), {.method = method, .limit = 1}).counters;
}

} // namespace

class SudokuTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void methodsAgreeOnRandomGrids() {
        QRandomGenerator random(1);
        const std::initializer_list<std::pair<sudoku::Shape, int>> sizes{
            {{2, 2}, 20}, {{2, 3}, 40}, {{3, 2}, 40}, {{3, 3}, 50}, {{3, 4}, 65}, {{4, 4}, 72}};
        for (const auto& [shape, percentKept] : sizes)
            for (int round = 0; round < 15; ++round)
                QCOMPARE(disagreementOn(*randomSudoku(random, shape, percentKept)), "");
    }

    void theEmptySmallGridHas288Solutions() {
        const auto empty =
            make("sudoku", {{"box", QJsonArray{2, 2}}, {"grid", QJsonArray{"....", "....", "....", "0000"}}});
        QCOMPARE(toText(solve(*empty, {.goal = Goal::Count}).count), "288");
        QVERIFY(answerOf(*empty).endsWith(" multiple"));
        QCOMPARE(solve(*empty, {.limit = 1}).answer.size(), 16);
    }

    void theExamplesShowWhatTheirNotesSay() {
        const auto examples = examplesOf(sudoku::kind());
        QCOMPARE(workToFirstSolution(examples[0].draft, "fewest").backtracks, 7);
        QCOMPARE(workToFirstSolution(examples[1].draft, "fewest").guesses, 0);
        QVERIFY(workToFirstSolution(examples[1].draft, "naive").backtracks > 0);
        QCOMPARE(workToFirstSolution(examples[2].draft, "fewest").backtracks, 329);
        QVERIFY(answerOf(*validate(examples[3].draft)).endsWith("multiple"));
    }

    void clashingGivensAreAnAnswerWithTheirPlaces() {
        const auto clashing = sudokuFromLine(QString("1.........1").leftJustified(81, '.'));
        for (const Method& method : sudoku::kind().methods) {
            const Outcome outcome = solve(*clashing, {.method = method.name});
            QCOMPARE(outcome.answer, "none");
            QVERIFY(outcome.remark.endsWith("r1c1, r2c2"));
        }
    }

    void badFieldsAreRefusedWithTheirPlace() {
        const QJsonArray box{2, 2};
        QVERIFY(refusalOf("sudoku", {{"box", box}}).contains("9 rows"));
        QVERIFY(refusalOf("sudoku", {{"box", QJsonArray{6, 6}}}).contains("limit"));
        QVERIFY(refusalOf("sudoku", {{"box", box}, {"grid", QJsonArray{"....", "...", "....", "...."}}})
                    .contains("row 2"));
        QVERIFY(refusalOf("sudoku", {{"box", box}, {"grid", QJsonArray{"....", "....", "..5.", "...."}}})
                    .contains("r3c3"));
        QVERIFY(refusalOf("sudoku", {{"alphabet", "ABCDEFGHa"}}).contains("twice"));
    }

    void anEditReadsTheBoxAsAFileDoes() {
        const auto puzzle = make("sudoku", {{"box", QJsonArray{"3", "3"}}});
        QJsonObject fields = puzzle->draft().fields;
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 sudoku::kind().edit(*puzzle, "box", QJsonArray({70000, 70000}), fields));
        sudoku::kind().edit(*puzzle, "alphabet", "ABCDEFGHI", fields);
        QCOMPARE(fields.value("grid").toArray().at(0).toString(), "...CD....");
    }
};

const bool added = testing::addSuite<SudokuTest>("sudoku");

} // namespace puzzlebench::sudoku_test

#include "sudoku_test.moc"
