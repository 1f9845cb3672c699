#include "solvers/core/instances.h"
#include "solvers/puzzles/bottles/puzzle.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numeric>
#include <random>

namespace puzzlebench::bottles_test {

using namespace bottles;
using namespace testing;

namespace {

Order sortedShelf(int size) {
    Order order(size);
    std::iota(order.begin(), order.end(), 0);
    return order;
}

PuzzlePtr shelf(const Order& order) {
    return make("bottles", {{"order", toJson(order)}});
}

} // namespace

class BottlesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFaultOfOneSwapAtEachPlaceIsShownWithFewBottles() {
        const auto fails = [](const Puzzle& puzzle) {
            std::vector<qint64> order = Fields(puzzle.draft()).integers("order");
            int swaps = 0;
            for (qint64 place = 0; place < std::ssize(order); ++place) {
                swaps += order[place] == place + 1 ? 0 : 1;
                std::swap(order[place], order[order[place] - 1]);
            }
            return QByteArray::number(swaps) != answerOf(puzzle);
        };
        Dice dice(1);
        const PuzzlePtr shelf = randomPuzzle(make("bottles")->kind(), 300, dice);
        QVERIFY(fails(*shelf));
        QVERIFY(shrink(shelf, fails)->draft().fields["order"].toArray().size() <= 5);
    }

    void knownAnswers() {
        QCOMPARE(answerOf(*make("bottles")), "3");
        QCOMPARE(listOf(*make("bottles")), QStringList({"1 3", "1 2", "4 5"}));
        QCOMPARE(answerOf(*shelf(sortedShelf(1))), "0");
    }

    void ordersByFewestSwapsAreTheStirlingNumbers() {
        std::vector<int> orders(5);
        Order order = sortedShelf(5);
        do
            ++orders[answerOf(*shelf(order)).toInt()];
        while (std::ranges::next_permutation(order).found);
        QCOMPARE(orders, std::vector({1, 10, 35, 50, 24}));
    }

    void theListedSwapsSortTheShelfAndTheMethodsAgree() {
        std::mt19937 random(1);
        for (const int size : {2, 3, 7, 40, 511, 512, 513, 1025, 3000}) {
            Order order = sortedShelf(size);
            std::ranges::shuffle(order, random);
            const PuzzlePtr puzzle = shelf(order);
            QCOMPARE(disagreementOn(*puzzle), "");
            for (const QString& swap : listOf(*puzzle))
                std::swap(order[swap.section(' ', 0, 0).toInt() - 1],
                          order[swap.section(' ', 1).toInt() - 1]);
            QCOMPARE(order, sortedShelf(size));
        }
    }

    void aLongShelfKeepsASmallBoard() {
        QVERIFY(shelf(sortedShelf(50'000))->start().size() <= FirstPlace + 2 * 512);
    }

    void refusals() {
        QCOMPARE(refusalOf("bottles", {{"order", QJsonArray{1, 3, 3, 2}}}),
                 "order: bottle 3 stands twice, at places 2 and 3");
        QCOMPARE(refusalOf("bottles", {{"order", QJsonArray{1, 4, 2}}}),
                 "order: place 2 holds bottle 4, but the bottles are numbered 1 to 3");
        QVERIFY(refusalOf("bottles", {{"order", QJsonArray{0}}}).startsWith("order: item 1"));
        QVERIFY(
            refusalOf("bottles", {{"swaps", toJson(std::vector<Swap>{{0, 5}})}}).startsWith("swaps: item 1"));
        QVERIFY(refusalOf("bottles", {{"swaps", toJson(std::vector<Swap>{{2, 2}})}})
                    .contains("different places"));
    }

    void resizingKeepsTheOrderAndDropsThePlayersSwaps() {
        const PuzzlePtr before = make("bottles", {{"swaps", toJson(std::vector<Swap>{{0, 4}})}});
        QJsonObject fields = before->draft().fields;
        kind().edit(*before, "bottles", 4, fields);
        QCOMPARE(fields,
                 QJsonObject({{"order", QJsonArray{3, 1, 2, 4}}, {"swaps", QJsonArray()}, {"seconds", 0}}));
        kind().edit(*before, "bottles", 6, fields);
        QCOMPARE(fields["order"].toArray(), QJsonArray({3, 1, 2, 5, 4, 6}));
        QVERIFY_THROWS_EXCEPTION(InputError, kind().edit(*before, "bottles", mostBottles + 1, fields));
    }
};

const bool added = testing::addSuite<BottlesTest>("bottles");

} // namespace puzzlebench::bottles_test

#include "bottles_test.moc"
