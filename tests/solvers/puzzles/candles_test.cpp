#include "solvers/puzzles/candles/puzzle.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace puzzlebench::candles_test {

using namespace testing;

namespace {

PuzzlePtr withTotal(qint64 total) {
    return make("candles", {{"total", total}});
}

} // namespace

class CandlesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void answersKnownTotals() {
        QCOMPARE(answerOf(*make("candles")), "26");
        QCOMPARE(listOf(*make("candles")), QStringList{"26 33"});
        QCOMPARE(answerOf(*withTotal(15)), "1\n4\n7");
        QCOMPARE(answerOf(*withTotal(3)), "1");
    }

    void powersOfTwoHaveNoRun() {
        for (qint64 total = 1; total <= candles::largestTotal; total *= 2)
            QCOMPARE(answerOf(*withTotal(total)), "none");
    }

    void methodsAgreeOnEverySmallTotal() {
        for (int total = 1; total <= 400; ++total)
            QCOMPARE(disagreementOn(*withTotal(total)), "");
    }

    void fastMethodsAgreeOnLargeTotals() {
        QRandomGenerator random(1);
        for (const qint64 total : {qint64{candles::largestTotal}, qint64{999'999'999'989},
                                   qint64{999'983} * 999'983, 1 + random.bounded(qint64{1'000'000'000})}) {
            const PuzzlePtr puzzle = withTotal(total);
            QCOMPARE(verify(*puzzle, {}, solve(*puzzle)), "lengths");
            for (const Board& run : listSolutions(*puzzle, 1, 100))
                QCOMPARE(toText(candles::yearsOn(run).candles()), QString::number(total));
        }
    }

    void countsRunsUpToALimit() {
        QCOMPARE(runCli({"count", "--puzzle", "candles", "--classic", "--set", "total=105"}).output, "7\n");
        QCOMPARE(runCli({"count", "--puzzle", "candles", "--classic", "--set", "total=105", "--limit", "2"})
                     .output,
                 "2+\n");
    }

    void theHeadlineNamesFewAgesAndCountsMany() {
        QCOMPARE(solve(*withTotal(15)).headline, "1, 4, 7");
        QCOMPARE(solve(*withTotal(105)).headline, "7 ages");
    }

    void refusesBadInput() {
        QVERIFY(refusalOf("candles", {{"total", 0}}).startsWith("total:"));
        QVERIFY(refusalOf("candles", {{"trial", QJsonArray{9, 8}}}).contains("comes after"));
    }
};

const bool added = testing::addSuite<CandlesTest>("candles");

} // namespace puzzlebench::candles_test

#include "candles_test.moc"
