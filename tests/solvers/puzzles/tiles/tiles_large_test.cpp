#include "solvers/puzzles/tiles/methods/estimation.h"
#include "solvers/puzzles/tiles/methods/tuned/large_boards.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/support/tile_sets.h"

#include <QTest>

#include <cmath>

namespace puzzlebench::tiles_large_test {

using namespace testing;

namespace {

using namespace tiles;

BigInt countBy(void (*method)(const Tiles&, Monitor&), const Tiles& tiles) {
    Monitor monitor(tiles.start());
    method(tiles, monitor);
    return monitor.frame().found;
}

} // namespace

class TilesLargeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSearchesForAnySizeAgreeWithTheTextbook() {
        Dice dice(1);
        for (int draw = 0; draw < 150; ++draw) {
            const auto tiles =
                tilesFrom(randomRules(dice, 2 + dice.roll(2), 1 + dice.roll(3), 4 + dice.roll(2)));
            const BigInt expected = countBy(backtrack, *tiles);
            QVERIFY2(countBy(large::searchByTables, *tiles) == expected, toJsonText(tiles->draft().fields));
            QVERIFY2(countBy(large::joinSeamBySeam, *tiles) == expected, toJsonText(tiles->draft().fields));
        }
    }

    void boardsPast64CellsAreCountedByTheFastSearches() {
        Dice dice(2);
        const auto tiles =
            tilesFrom(setOf(23, randomPicture(dice, 23, 3, "ABCDEFGHIJKLMNOPQRSTUVW", "X"), {{"rim", "X"}}));
        const BigInt expected = solve(*tiles, {.method = "backtrack"}).count;
        QVERIFY(expected > 0);
        for (const char* method : {"tables", "seams", "auto"})
            QVERIFY2(solve(*tiles, {.method = method}).count == expected, method);
    }

    void aLargeSetIsGenerated() {
        const Run made = runCli(
            QString(
                "generate --puzzle tiles --seed 1 --set rows=9 --set columns=9 --set rotate=true --set rim=0")
                .split(' '));
        QCOMPARE(runCli({"count", "--method", "tables"}, made.output.toUtf8()).output, "1\n");
    }

    /// The model is exact for the mean over all ways to deal a set's colours out to its edges.
    void theModelGivesTheMeanOfRandomSets_data() {
        QTest::addColumn<QString>("edges");
        QTest::addColumn<QJsonObject>("rules");
        QTest::newRow("turning") << "RRRRRRRGGGGGBBBB" << QJsonObject{{"rotate", true}};
        QTest::newRow("heads and tails")
            << "RRRRrrrrGGGGgggg" << QJsonObject{{"rotate", true}, {"match", "opposite"}};
        QTest::newRow("a rim to spare") << "RRRRRRRRRRRRGGGG" << QJsonObject{{"rotate", true}, {"rim", "R"}};
        QTest::newRow("fixed") << "RRRRRRRRRGGGGGGG" << QJsonObject();
    }

    void theModelGivesTheMeanOfRandomSets() {
        QFETCH(QString, edges);
        QFETCH(const QJsonObject, rules);
        Dice dice(3);
        double counted = 0;
        double modelled = 0;
        for (int draw = 0; draw < 1500; ++draw) {
            dice.shuffle(edges);
            const auto tiles = tilesFrom(
                setOf(2, {edges.mid(0, 4), edges.mid(4, 4), edges.mid(8, 4), edges.mid(12)}, rules));
            double turnsAlike = 1;
            for (const Design& design : tiles->designs())
                turnsAlike *= tiles->rotates() ? std::pow(4.0 / design.faces, design.copies()) : 1;
            const double weight = tiles->weight().get_d() * turnsAlike;
            counted += countBy(backtrack, *tiles).get_d() * weight;
            modelled += std::pow(10, expectedPictures(*tiles)) * weight;
        }
        QVERIFY2(std::abs(modelled / counted - 1) < 0.15, qPrintable(QString::number(modelled / counted)));
    }

    void aSetTooHardToSampleIsModelled() {
        Dice dice(4);
        const auto tiles = tilesFrom(
            setOf(12, randomPicture(dice, 12, 12, "ABCDEFGHIJKL", "X"), {{"rim", "X"}, {"rotate", true}}));
        RunControl control({}, {}, 1);
        const Estimate estimate = tiles->estimate(control);
        QCOMPARE(estimate.basis, Estimate::Basis::Modelled);
        QVERIFY(estimate.duration().endsWith("years"));
    }
};

const bool added = testing::addSuite<TilesLargeTest>("tiles_large");

} // namespace puzzlebench::tiles_large_test

#include "tiles_large_test.moc"
