#include "solvers/puzzles/briquettes/puzzle.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace puzzlebench::briquettes_test {

using namespace testing;

class BriquettesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void knownPiles() {
        QCOMPARE(answerOf(*make("briquettes")), "171700");
        QCOMPARE(answerOf(*make("briquettes", {{"layers", 1}})), "1");
        QCOMPARE(answerOf(*make("briquettes", {{"layers", 24}, {"base", "square"}})), "4900");
    }

    void theTallestPileIsExact() {
        const QJsonValue tallest = "1000000000000000000";
        QCOMPARE(answerOf(*make("briquettes", {{"layers", tallest}})),
                 "166666666666666667166666666666666667000000000000000000");
        QCOMPARE(answerOf(*make("briquettes", {{"layers", tallest}, {"base", "square"}})),
                 "333333333333333333833333333333333333500000000000000000");
    }

    void methodsAgree() {
        QRandomGenerator random(1);
        for (int round = 0; round < 40; ++round) {
            const QJsonObject fields{{"layers", random.bounded(1, 2000)},
                                     {"base", round % 2 ? "square" : "triangle"}};
            QCOMPARE(disagreementOn(*make("briquettes", fields)), "");
        }
    }

    void theSumCarriesPastEighteenDigits() {
        const PuzzlePtr pile = make("briquettes", {{"layers", 1'500'000}, {"base", "square"}});
        const Outcome summed = solve(*pile, {.method = "sum"});
        QCOMPARE(summed.answer.size(), 19);
        QCOMPARE(summed.answer, answerOf(*pile, "formula"));
    }

    void captionsGiveTheLayerAndTheRunningTotal() {
        const Run run = runCli({"trace", "--puzzle", "briquettes", "--classic", "--limit", "4"});
        QVERIFY2(run.output.endsWith("of 4: it holds 10. In all, 20.\n"), qPrintable(run.output));
    }

    void limitsAreRefusedByName() {
        QVERIFY(refusalOf("briquettes", {{"layers", 0}}).startsWith("layers:"));
        QVERIFY(refusalOf("briquettes", {{"layers", "1000000000000000001"}}).contains("limit"));
        QVERIFY(refusalOf("briquettes", {{"base", "round"}}).contains("triangle, square"));
        const PuzzlePtr tall = make("briquettes", {{"layers", 1'000'000'001}});
        QVERIFY(tall->refusal(tall->kind().method("sum")).contains("limit"));
    }

    void thereIsNothingToList() {
        QCOMPARE(runCli({"list", "--puzzle", "briquettes", "--classic"}).status, 2);
    }
};

const bool added = testing::addSuite<BriquettesTest>("briquettes");

} // namespace puzzlebench::briquettes_test

#include "briquettes_test.moc"
