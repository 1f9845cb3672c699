#include "solvers/puzzles/pyramid/puzzle.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QTest>

#include <algorithm>
#include <numeric>
#include <random>

namespace puzzlebench::pyramid_test {

using namespace testing;
using pyramid::Pyramid;

namespace {

QJsonObject pin(int row, int column, int value) {
    return {{"row", row}, {"column", column}, {"value", value}};
}

PuzzlePtr pinned(int levels, const QJsonArray& pins = {}) {
    return make("pyramid", {{"levels", levels}, {"pins", pins}});
}

} // namespace

class PyramidTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsFollowOeisA005118() {
        const QByteArrayList counts{
            "1", "2", "16", "768", "292864", "1100742656", "48608795688960", "29258366996258488320"};
        for (int levels = 1; levels <= counts.size(); ++levels) {
            QCOMPARE(answerOf(*pinned(levels), "hooks"), counts[levels - 1]);
            QCOMPARE(answerOf(*pinned(levels), "sweep"), counts[levels - 1]);
        }
    }

    void listsExactlyTheOrderingsThatObeyTheRule() {
        std::array<int, 6> at{};
        std::iota(at.begin(), at.end(), 0);
        QStringList expected;
        do {
            if (at[0] < std::min(at[1], at[2]) && at[1] < std::min(at[3], at[4]) &&
                at[2] < std::min(at[4], at[5]))
                expected.append(pinned(3)->describe(Board(at.begin(), at.end())));
        } while (std::ranges::next_permutation(at).found);
        QCOMPARE(listOf(*pinned(3), "permute"), expected);
    }

    void methodsAgreeOnRandomPins() {
        std::mt19937 random(1);
        int solvable = 0;
        for (int round = 0; round < 120; ++round) {
            const int levels = 1 + round % 4;
            std::vector<int> numbers(pyramid::blocksIn(levels));
            std::iota(numbers.begin(), numbers.end(), 0);
            for (int swaps = 0; swaps < 2; ++swaps)
                std::swap(numbers[random() % numbers.size()], numbers[random() % numbers.size()]);
            for (int& number : numbers)
                number = random() % 3 == 0 ? number : pyramid::noNumber;
            const PuzzlePtr puzzle = pinned(levels, Pyramid::toRecords(numbers));
            QCOMPARE(disagreementOn(*puzzle), "");
            const Outcome outcome = solve(*puzzle);
            QVERIFY(outcome.count == 0 || outcome.remark.isEmpty());
            solvable += outcome.count > 0 ? 1 : 0;
        }
        QVERIFY(solvable > 40);
    }

    void theCountsForEachValueOfABlockAddUp() {
        BigInt total;
        for (int value = 0; value < 21; ++value)
            total += solve(*pinned(6, {pin(4, 2, value)})).count;
        QCOMPARE(toText(total), "1100742656");
    }

    void anImpossiblePinSaysWhy() {
        QVERIFY(solve(*pinned(4, {pin(1, 1, 3)})).remark.contains("at most 0"));
        QVERIFY(solve(*pinned(4, {pin(3, 2, 2)})).remark.contains("at least 3"));
        QVERIFY(solve(*pinned(4, {pin(3, 1, 6), pin(4, 1, 5)})).remark.contains("smaller 5"));
    }

    void largePyramidsAreCountedAndListed() {
        QVERIFY(answerOf(*pinned(Pyramid::mostLevels)).size() > 30'000);
        QCOMPARE(listSolutions(*pinned(100), 1, 2).size(), 2);
        QCOMPARE(listSolutions(*pinned(12, {pin(12, 1, 11)}), 1, 2).size(), 2);
    }

    void methodsStateTheirLimits() {
        const Kind& kind = pyramid::kind();
        QVERIFY(pinned(14)->refusal(kind.method("sweep")).contains("limit"));
        QVERIFY(pinned(101)->refusal(kind.method("permute")).contains("limit"));
        QVERIFY(pinned(4, {pin(1, 1, 0)})->refusal(kind.method("hooks")).contains("limit"));
        QVERIFY_THROWS_EXCEPTION(Stopped,
                                 solve(*pinned(12), {.method = "sweep", .budget = {.bytes = 1 << 16}}));
    }

    void badPinsAreRefusedWithTheirPlace() {
        const auto refusal = [](const QJsonArray& pins, int levels = 4) {
            return refusalOf("pyramid", {{"levels", levels}, {"pins", pins}});
        };
        QVERIFY(refusal({pin(2, 3, 1)}).contains("item 1: column 3"));
        QVERIFY(refusal({pin(2, 1, 10)}).contains("value 10"));
        QVERIFY(refusal({pin(2, 1, 1), pin(2, 1, 2)}).contains("item 2: r2c1 is pinned twice"));
        QVERIFY(refusal({pin(2, 1, 1), pin(2, 2, 1)}).contains("at r2c1 already"));
        QVERIFY(refusal({pin(1, 1, 0)}, 13).startsWith("levels: 13 is past the limit"));
    }

    void pinsThatNoLongerFitGoWithTheLevels() {
        const PuzzlePtr puzzle = pinned(4, {pin(2, 1, 1), pin(3, 3, 6), pin(4, 1, 4)});
        const auto pinsAt = [&](int levels) {
            QJsonObject fields = puzzle->draft().fields;
            pyramid::kind().edit(*puzzle, "levels", levels, fields);
            return fields["pins"].toArray();
        };
        QCOMPARE(pinsAt(3), QJsonArray({pin(2, 1, 1)}));
        QCOMPARE(pinsAt(12).size(), 3);
        QCOMPARE(pinsAt(13).size(), 0);
    }
};

const bool added = testing::addSuite<PyramidTest>("pyramid");

} // namespace puzzlebench::pyramid_test

#include "pyramid_test.moc"
