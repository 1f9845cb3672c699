#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/generator/digging.h"
#include "solvers/puzzles/sudoku/play/clue_review.h"
#include "solvers/puzzles/sudoku/play/setting.h"
#include "solvers/puzzles/sudoku/search/contradiction.h"
#include "tests/support/solving.h"
#include "tests/support/sudokus.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

namespace puzzlebench::sudoku_variants_test {

using namespace testing;
using namespace sudoku;

namespace {

QJsonObject parsed(QString text) {
    return QJsonDocument::fromJson('{' + text.replace('\'', '"').toUtf8() + '}').object();
}

QString refusalFor(const QString& fields) {
    try {
        makeSudoku(parsed(fields));
        return {};
    } catch (const InputError& error) {
        return error.message();
    }
}

} // namespace

class SudokuVariantsTest : public QObject {
    Q_OBJECT

    RunControl control_;

private Q_SLOTS:
    void methodsAgreeAndKeepTheRules_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("drawn");
        QTest::addColumn<int>("percentKept");
        QTest::newRow("diagonals") << "'rules': ['diagonals']" << "" << 40;
        QTest::newRow("windoku") << "'rules': ['windoku']" << "" << 40;
        QTest::newRow("anti-king") << "'rules': ['anti-king']" << "" << 40;
        QTest::newRow("anti-knight") << "'rules': ['anti-knight'], 'box': [2, 3]" << "" << 15;
        QTest::newRow("jigsaw") << "'box': [2, 3]" << "jigsaw" << 25;
        QTest::newRow("killer") << "'box': [2, 3]" << "killer" << 0;
        QTest::newRow("all but knights") << "'rules': ['diagonals', 'anti-king']" << "jigsaw killer" << 25;
        QTest::newRow("large windoku") << "'rules': ['windoku'], 'box': [4, 4]" << "killer" << 60;
    }
    void methodsAgreeAndKeepTheRules() {
        QFETCH(const QString, fields);
        QFETCH(const QString, drawn);
        QFETCH(const int, percentKept);
        const SudokuPtr blank = makeSudoku(parsed(fields));
        Dice dice(3);
        const Solution solution = randomSolution(blank->layout(), dice, control_);
        for (int round = 0; round < 4; ++round) {
            QJsonObject all = parsed(fields);
            if (drawn.contains("jigsaw"))
                all.insert("regions", drawnField(jigsawRegions, blank->layout(), solution, dice));
            if (drawn.contains("killer"))
                all.insert("cages", drawnField(killerCages, blank->layout(), solution, dice));
            const SudokuPtr ruled = makeSudoku(all);
            QCOMPARE(brokenRule(*ruled, ruled->describe({solution.begin(), solution.end()})), "");
            const SudokuPtr puzzle = withGivens(*ruled, thinnedOut(solution, percentKept, dice));
            QCOMPARE(disagreementOn(*puzzle), "");
            for (const QString& grid : listOf(*puzzle).mid(0, 3))
                QCOMPARE(brokenRule(*puzzle, grid), "");
        }
    }

    void aVariantKeepsJustThePlainSolutionsThatFollowIt() {
        const QStringList plain = listOf(*makeSudoku(parsed("'box': [2, 2]")));
        for (const char* extra :
             {"'rules': ['diagonals']", "'rules': ['windoku']", "'rules': ['anti-king']",
              "'rules': ['anti-knight']", "'cages': [{'sum': 7, 'cells': [[1, 1], [2, 3], [3, 2]]}]"}) {
            const SudokuPtr variant = makeSudoku(parsed(QString("'box': [2, 2], ") + extra));
            const auto expected = std::ranges::count_if(
                plain, [&](const QString& grid) { return brokenRule(*variant, grid).isEmpty(); });
            QCOMPARE(listOf(*variant).size(), expected);
        }
    }

    void malformedRulesAreRefusedWithTheirCells_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("message");
        QTest::newRow("an unknown rule") << "'rules': ['anti-queen']" << "anti-queen";
        QTest::newRow("windows in oblong boxes") << "'box': [2, 3], 'rules': ['windoku']" << "square boxes";
        QTest::newRow("a large region") << "'box': [2, 2], 'regions': ['AAAB', 'AABB', 'CCDD', 'CCDD']"
                                        << "5 cells, not 4: r1c1, r1c2, r1c3, r2c1, r2c2";
        QTest::newRow("a region in pieces")
            << "'box': [2, 2], 'regions': ['AABB', 'ABBA', 'CCDD', 'CCDD']" << "no edge joins r2c4";
        QTest::newRow("a short row") << "'box': [2, 2], 'regions': ['AABB', 'AAB', 'CCDD', 'CCDD']"
                                     << "row 2";
        QTest::newRow("a cell twice in a cage")
            << "'cages': [{'sum': 3, 'cells': [[1, 1], [1, 1]]}]"
            << "item 1: the cage at r1c1 needs each of its cells just once";
        QTest::newRow("an unknown clue")
            << "'clues': [{'rule': 'worm', 'cells': 'r1c1'}]" << "\"worm\" is not one of";
        QTest::newRow("a dot between strangers")
            << "'clues': [{'rule': 'ratio', 'cells': 'r1c9 r2c1'}]" << "two cells that share an edge";
        QTest::newRow("half a row") << "'clues': [{'rule': 'sandwich', 'cells': 'r1c1-r1c5', 'value': 5}]"
                                    << "a whole row or column";
        QTest::newRow("no sum") << "'clues': [{'rule': 'x-sum', 'cells': 'r1c9-r1c1'}]" << "needs its sum";
        QTest::newRow("a value too many")
            << "'clues': [{'rule': 'renban', 'cells': 'r1c1 r1c2', 'value': 3}]" << "takes no \"value\"";
        QTest::newRow("a crooked line")
            << "'clues': [{'rule': 'renban', 'cells': 'r1c1-r2c3'}]" << "\"r1c1-r2c3\" is neither";
        QTest::newRow("a pill without a shaft")
            << "'clues': [{'rule': 'arrow', 'cells': 'r1c1 r1c2', 'value': 2}]" << "from 1 to 1, not 2";
        QTest::newRow("a drawing far away")
            << "'drawings': [{'type': 'text', 'points': [[1e9, 0]]}]" << "limit";
        QTest::newRow("a title that is no text") << "'title': []" << "title";
        QTest::newRow("a sum out of reach")
            << "'cages': [{'sum': 18, 'cells': [[1, 1], [1, 2]]}]" << "r1c1, r1c2 add up to between 3 and 17";
        QTest::newRow("a cell off the grid") << "'cages': [{'sum': 3, 'cells': [[0, 1]]}]" << "[0,1]";
        QTest::newRow("a stray mark")
            << "'box': [2, 2], 'candidates': ['1 2 3 4', '1 2 3 4', '1 2 35 4', '1 2 3 4']" << "r3c3";
    }
    void malformedRulesAreRefusedWithTheirCells() {
        QFETCH(const QString, fields);
        QFETCH(const QString, message);
        QVERIFY2(refusalFor(fields).contains(message), qPrintable(refusalFor(fields)));
    }

    void rulesThatContradictAreNamed() {
        const SudokuPtr cages = makeSudoku(
            parsed("'rules': ['diagonals'], 'cages': [{'sum': 3, 'cells': [[1, 1], [1, 2]]}, "
                   "{'sum': 9, 'cells': [[5, 4], [5, 5]]}, {'sum': 4, 'cells': [[1, 8], [1, 9]]}]"));
        const auto found = findContradiction(cages->layout(), control_);
        QVERIFY(found);
        QCOMPARE(found->cells, Cells({0, 1, 7, 8}));
        QVERIFY(found->cause.endsWith("the cage of 3 at r1c1; the cage of 4 at r1c8; row 1"));
        QCOMPARE(solve(*cages).remark, found->cause);
        QVERIFY(solve(*makeSudoku(parsed("'box': [2, 2], 'rules': ['anti-king']")))
                    .remark.contains("the moves from r"));
        QVERIFY(!findContradiction(makeSudoku(parsed("'rules': ['anti-king', 'anti-knight']"))->layout(),
                                   control_));
    }

    void largeGridsAreFilledAndCanBeStopped() {
        const SudokuPtr blank = makeSudoku(parsed("'box': [4, 4]"));
        const Outcome outcome = solve(*blank, {.limit = 1});
        QCOMPARE(outcome.method, "combined");
        QCOMPARE(brokenRule(*blank, outcome.answer), "");
        std::stop_source stop;
        const Observer stopsAtTheFirst{.stop = stop.get_token(),
                                       .solution = [&](const Board&) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Stopped, solve(*blank, {.goal = Goal::List}, stopsAtTheFirst));
        QVERIFY_THROWS_EXCEPTION(MemoryLimit, solve(*blank, {.method = "sat", .budget = {.bytes = 1 << 20}}));
    }

    void aSetterSeesRedundantGivensAndPossibleDigits() {
        Dice dice(4);
        for (const char* fields : {"", "'box': [2, 3], 'rules': ['diagonals']"}) {
            const SudokuPtr blank = makeSudoku(parsed(fields));
            std::vector<int> givens = randomSolution(blank->layout(), dice, control_);
            while (listOf(*withGivens(*blank, givens)).size() < 3)
                givens[dice.roll(blank->shape().cells())] = 0;
            const SudokuPtr puzzle = withGivens(*blank, givens);
            const QStringList solutions = listOf(*puzzle, "fewest");
            Candidates possible(givens.size());
            Cells redundant;
            for (int cell = 0; cell < std::ssize(givens); ++cell) {
                for (const QString& grid : solutions)
                    possible[cell] |= only(grid[cell].digitValue());
                std::vector<int> fewer = givens;
                if (std::exchange(fewer[cell], 0) != 0 &&
                    listOf(*withGivens(*blank, fewer), "fewest").size() == solutions.size())
                    redundant.push_back(cell);
            }
            QCOMPARE(trueCandidates(*puzzle, 1, control_).possible, possible);
            QCOMPARE(redundantClues(*puzzle, control_).cells, redundant);
            QVERIFY(!redundant.empty());
        }
    }
};

const bool added = testing::addSuite<SudokuVariantsTest>("sudoku_variants");

} // namespace puzzlebench::sudoku_variants_test

#include "sudoku_variants_test.moc"
