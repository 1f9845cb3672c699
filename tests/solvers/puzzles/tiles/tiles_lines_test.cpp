#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/support/tile_sets.h"

#include <QTest>

namespace puzzlebench::tiles_lines_test {

using namespace testing;

namespace {

PuzzlePtr framedSet(Dice& dice, int side, const QString& interior) {
    return make("tiles", setOf(side, framedPicture(dice, side, side, "ABC", interior),
                               {{"rim", "X"}, {"rotate", true}}));
}

} // namespace

class TilesLinesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void linesAgreeWithTheTextbookOnEveryShapeAndRule() {
        Dice dice(1);
        int solvable = 0;
        for (int draw = 0; draw < 200; ++draw) {
            const int rows = 1 + dice.roll(7);
            const int columns = 1 + dice.roll(std::min(7, 14 / rows));
            const int colours = rows * columns < 9 ? 1 + dice.roll(5) : 5;
            const PuzzlePtr puzzle = make("tiles", randomRules(dice, rows, columns, colours));
            const QByteArray expected = answerOf(*puzzle, "backtrack");
            QVERIFY2(answerOf(*puzzle, "lines") == expected, toJsonText(puzzle->draft().fields));
            solvable += expected != "0" ? 1 : 0;
        }
        QVERIFY(solvable > 100);
    }

    void manyBoardsAtOneSeamAgreeWithTables() {
        Dice dice(2);
        for (const int side : {5, 5, 6}) {
            const PuzzlePtr puzzle = framedSet(dice, side, side == 5 ? "RG" : "RGYOP");
            for (const int threads : {1, 3})
                QCOMPARE(solve(*puzzle, {.method = "lines", .budget = {.threads = threads}}).answer,
                         answerOf(*puzzle, "tables").trimmed());
        }
    }

    void autoTakesLinesOnlyForHardSets() {
        Dice dice(3);
        QCOMPARE(framedSet(dice, 7, "RGYOPW")->rankMethods(Goal::Count).first(), "lines");
        QCOMPARE(framedSet(dice, 7, "RGYOPWKLMN")->rankMethods(Goal::Count).first(), "tables");
    }

    void tooManySeamsAreRefused() {
        Dice dice(4);
        const PuzzlePtr puzzle = make("tiles", setOf(8, randomPicture(dice, 8, 8, "ABCDEFGHI")));
        QVERIFY(puzzle->refusal(puzzle->kind().method("lines")).contains("past the limit for lines"));
    }
};

const bool added = testing::addSuite<TilesLinesTest>("tiles_lines");

} // namespace puzzlebench::tiles_lines_test

#include "tiles_lines_test.moc"
