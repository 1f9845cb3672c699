#include "solvers/puzzles/tiles/methods/frame_lookahead.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/support/tile_sets.h"

#include <QTest>

namespace puzzlebench::tiles_frames_test {

using namespace testing;

namespace {

/// Small enough for the textbook method to list.
QJsonObject smallFramedSet(Dice& dice) {
    const int rows = 3 + dice.roll(3);
    const int columns = rows == 3 ? 3 + dice.roll(3) : 3 + dice.roll(2);
    const bool paired = dice.roll(3) == 0;
    const bool rotate = dice.roll(3) > 0;
    QStringList tiles = framedPicture(dice, rows, columns, paired ? "AaBb" : "ABCD", paired ? "RrGg" : "RGY");
    if (dice.roll(8) == 0)
        tiles.last()[0] = 'A';
    QJsonArray pins;
    for (int cell = 0; cell < tiles.size(); ++cell)
        if (dice.roll(20) == 0)
            pins.append(
                QJsonObject{{"row", cell / columns + 1}, {"column", cell % columns + 1}, {"tile", cell + 1}});
    return setOf(rows, tiles,
                 {{"rim", "X"},
                  {"rotate", rotate},
                  {"pins", pins},
                  {"match", paired ? "opposite" : "same"},
                  {"count", rotate && pins.isEmpty() && dice.roll(2) == 0 ? "essential" : "tiles"}});
}

} // namespace

class TilesFramesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void frameAndInteriorAgreeWithTheTextbook() {
        Dice dice(1);
        int solvable = 0;
        for (int draw = 0; draw < 80; ++draw) {
            const PuzzlePtr puzzle = make("tiles", smallFramedSet(dice));
            const QByteArray expected = answerOf(*puzzle, "backtrack");
            QVERIFY2(answerOf(*puzzle, "frames") == expected, toJsonText(puzzle->draft().fields));
            solvable += expected != "0" ? 1 : 0;
        }
        QVERIFY(solvable > 40);
    }

    void aCutInTheMiddleOfALineAgreesToo() {
        Dice dice(2);
        const PuzzlePtr puzzle = make(
            "tiles", setOf(5, framedPicture(dice, 5, 5, "ABC", "RGY"), {{"rim", "X"}, {"rotate", true}}));
        QCOMPARE(answerOf(*puzzle, "frames"), answerOf(*puzzle, "tables"));
    }

    void lookingAheadKeepsEverySolutionInItsPlace() {
        Dice dice(3);
        for (int draw = 0; draw < 60; ++draw) {
            const PuzzlePtr puzzle = make("tiles", smallFramedSet(dice));
            QVERIFY2(listOf(*puzzle, "sweep") == listOf(*puzzle, "backtrack"),
                     toJsonText(puzzle->draft().fields));
        }
    }

    void aFrameThatCannotCloseIsSeenAtItsFirstTile() {
        const QStringList set{"XAAX", "XBRA", "XXBB", "ARAX", "RRRR", "BXBR", "AAXX", "RBXA", "BXXB"};
        const auto tiles = tilesFrom(setOf(3, set, {{"rim", "X"}}));
        QVERIFY(tiles::FrameLookahead(*tiles).mayFinish(0, tiles->boardOf({{0, 0}})));

        QStringList broken = set;
        broken.last() = "AXXB";
        const auto open = tilesFrom(setOf(3, broken, {{"rim", "X"}}));
        QVERIFY(!tiles::FrameLookahead(*open).mayFinish(0, open->boardOf({{0, 0}})));
    }

    void autoTakesFramesWhereTheInteriorHasFewColours() {
        Dice dice(4);
        const PuzzlePtr puzzle =
            make("tiles", setOf(6, framedPicture(dice, 6, 6, "ABC", "RG"), {{"rim", "X"}, {"rotate", true}}));
        QVERIFY(puzzle->rankMethods(Goal::Count).indexOf("frames") <
                puzzle->rankMethods(Goal::Count).indexOf("tables"));
    }
};

const bool added = testing::addSuite<TilesFramesTest>("tiles_frames");

} // namespace puzzlebench::tiles_frames_test

#include "tiles_frames_test.moc"
