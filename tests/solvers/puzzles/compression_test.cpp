#include "solvers/puzzles/compression/puzzle.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace puzzlebench::compression_test {

using namespace compression;
using namespace testing;

namespace {

PuzzlePtr turnedRound(const Puzzle& before) {
    QJsonObject fields = before.draft().fields;
    kind().edit(before, "decode", !fields["decode"].toBool(), fields);
    return make("compression", fields);
}

QString refusalOfCodes(const QJsonArray& codes) {
    return refusalOf("compression", {{"sequence", codes}, {"decode", true}});
}

} // namespace

class CompressionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void knownAnswers() {
        QCOMPARE(answerOf(*make("compression")), "-1 -2 0 1 1");
        QCOMPARE(answerOf(*turnedRound(*make("compression"))), "1 2 2 1 2");
        const QJsonArray largest{largestValue, largestValue - 1, largestValue};
        QCOMPARE(answerOf(*make("compression", {{"sequence", largest}})),
                 "-1000000000000000000 -999999999999999999 1");
    }

    void methodsAgreeBothWaysAndNothingIsLost() {
        QRandomGenerator random(1);
        for (const int size : {1, 2, 63, 64, 65, 128, 600}) {
            for (const int different : {1, 5, 70, 300}) {
                QJsonArray values;
                while (values.size() < size)
                    values.append(largestValue - random.bounded(different));
                const PuzzlePtr plain = make("compression", {{"sequence", values}});
                const PuzzlePtr coded = turnedRound(*plain);
                QCOMPARE(verify(*plain, {}, solve(*plain)), "recency");
                QCOMPARE(disagreementOn(*plain), "");
                QCOMPARE(verify(*coded, {}, solve(*coded)), "recency");
                QCOMPARE(disagreementOn(*coded), "");
                QCOMPARE(turnedRound(*coded)->draft().fields, plain->draft().fields);
            }
        }
    }

    void theBoardEndsWithTheOutputItsHistogramAndTheEntropies() {
        const PuzzlePtr puzzle = make("compression", {{"sequence", QJsonArray{7, 9, 7, 9}}});
        for (const Method& method : kind().methods) {
            const Board board = solve(*puzzle, {.method = method.name}).board;
            QCOMPARE(Board(board.begin() + firstOutput, board.end()), Board({-7, -9, 1, 1}));
            QCOMPARE(Board(board.begin() + FirstBin, board.begin() + FirstBin + 3), Board({2, 0, 2}));
            QCOMPARE(board[EntropyBefore], 1'000'000);
            QCOMPARE(board[EntropyAfter], 1'500'000);
            QCOMPARE(solve(*turnedRound(*puzzle), {.method = method.name}).board[EntropyBefore], 1'500'000);
        }
    }

    void theBinsCoverEveryCode() {
        QCOMPARE(binOf(9'999'999), binCount - 1);
        for (int bin = 1; bin < binCount; ++bin) {
            QCOMPARE(binOf(leastCodeIn(bin)), bin);
            QCOMPARE(binOf(leastCodeIn(bin) - 1), bin - 1);
        }
    }

    void theMemoryBudgetStopsEveryMethod() {
        for (const Method& method : kind().methods)
            QVERIFY_THROWS_EXCEPTION(
                Stopped, solve(*make("compression"), {.method = method.name, .budget = {.bytes = 10}}));
    }

    void refusals() {
        QVERIFY(refusalOf("compression", {{"sequence", QJsonArray{4, 0}}})
                    .startsWith("sequence: item 2: 0 is not positive"));
        QVERIFY(refusalOf("compression", {{"sequence", QJsonArray{largestValue + 1}}}).contains("limit"));
        QVERIFY(refusalOfCodes({0}).startsWith("sequence: item 1: 0 is not negative"));
        QVERIFY(refusalOfCodes({-5, -6, 2}).startsWith("sequence: item 3: 2 looks back too far"));
        QCOMPARE(refusalOfCodes({-5, 0, -5}),
                 "sequence: item 3: -5 marks a first appearance, but so does item 1");
    }
};

const bool added = testing::addSuite<CompressionTest>("compression");

} // namespace puzzlebench::compression_test

#include "compression_test.moc"
