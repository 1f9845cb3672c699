#include "solvers/puzzles/balls/puzzle.h"
#include "solvers/puzzles/balls/result_table.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace puzzlebench::balls_test {

using namespace balls;
using namespace testing;

namespace {

/// The whole game tree, with the real holdings and no memo.
int playOut(const std::vector<int>& takes, int left, int mine, int theirs) {
    std::optional<int> best;
    for (const int take : takes)
        if (take <= left)
            best = std::max(best.value_or(-1), -playOut(takes, left - take, theirs, mine + take));
    return best.value_or(mine % 2 - theirs % 2);
}

} // namespace

class BallsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void knownAnswers() {
        QCOMPARE(answerOf(*make("balls")), "+ 0 + 0 -");
        QCOMPARE(
            answerOf(*make("balls", {{"takes", QJsonArray{3, 3, 9}}, {"piles", QJsonArray{0, 2, 3, 6}}})),
            "0 0 + 0");
    }

    void methodsAgreeOnRandomGames() {
        QRandomGenerator random(1);
        for (int round = 0; round < 100; ++round) {
            QJsonArray takes;
            QJsonArray piles;
            for (int item = 0; item <= round % 5; ++item) {
                takes.append(random.bounded(1, 3 + round));
                piles.append(random.bounded(400));
            }
            QCOMPARE(disagreementOn(*make("balls", {{"takes", takes}, {"piles", piles}})), "");
        }
    }

    void theOpponentKeepsTheResultOfTheWholeGameTree() {
        constexpr int largest = 14;
        for (const std::vector<int>& takes : {std::vector{1, 2, 3}, {2, 3, 7}, {1, 4, 5}}) {
            ResultTable table(takes, largest);
            for (int left = 0; left <= largest; ++left) {
                table.addSize();
                for (const Position position : {Position{left}, {left, 3, 2}, {left, 4, 1}, {left, 1, 5}}) {
                    const int expected = playOut(takes, left, position.mine, position.theirs);
                    QCOMPARE(int{table.result(position)}, expected);
                    if (left < takes.front())
                        continue;
                    const Position next = position.after(table.bestTake(position));
                    QVERIFY(next.left < left);
                    QCOMPARE(-playOut(takes, next.left, next.mine, next.theirs), expected);
                }
            }
        }
    }

    void everyMethodLeavesTheAnswerOnTheBoard() {
        for (const Method& method : kind().methods) {
            const Board board = solve(*make("balls"), {.method = method.name}).board;
            QCOMPARE(Board(board.begin() + FirstAnswer, board.begin() + FirstAnswer + 5),
                     Board({Win, Draw, Win, Draw, Loss}));
        }
    }

    void minimaxRefusesOnlyWhatIsTooDeep() {
        QCOMPARE(disagreementOn(*make("balls", {{"piles", QJsonArray{5000}}})), "");
        const PuzzlePtr deep = make("balls", {{"piles", QJsonArray{100'005}}});
        QVERIFY(deep->refusal(kind().method("minimax")).contains("limit"));
        QCOMPARE(answerOf(*deep), "-");
    }

    void theMemoryBudgetStopsEveryMethod() {
        const PuzzlePtr large =
            make("balls", {{"takes", QJsonArray{9999}}, {"piles", QJsonArray{10'000'000}}});
        for (const Method& method : kind().methods)
            QVERIFY_THROWS_EXCEPTION(Stopped,
                                     solve(*large, {.method = method.name, .budget = {.bytes = 1 << 20}}));
    }

    void refusals() {
        QVERIFY(refusalOf("balls", {{"takes", QJsonArray{1, 0}}}).startsWith("takes: item 2: 0 is below"));
        QVERIFY(refusalOf("balls", {{"piles", QJsonArray{10'000'001}}}).contains("limit"));
        QVERIFY(refusalOf("balls", {{"piles", QJsonArray()}}).contains("empty"));
        QCOMPARE(refusalOf("balls", {{"game", 6}}), "game: there is no pile 6; the last is 5");
        QCOMPARE(refusalOf("balls", {{"moves", QJsonArray{3, 3}}}),
                 "moves: item 2: 3 cannot be taken from 2");
        QCOMPARE(refusalOf("balls", {{"moves", QJsonArray{4}}}), "moves: item 1: 4 cannot be taken from 5");
    }

    void theMovesLeadToTheirPosition() {
        const PuzzlePtr puzzle = make("balls", {{"piles", QJsonArray{9}}, {"moves", QJsonArray{3, 2, 1}}});
        const Position position = static_cast<const Balls&>(*puzzle).afterMoves();
        QCOMPARE(position.left, 3);
        QCOMPARE(position.mine, 2);
        QCOMPARE(position.theirs, 4);
    }

    void changingThePilesEndsTheGame() {
        const PuzzlePtr before = make("balls", {{"game", 4}, {"moves", QJsonArray{3}}});
        QJsonObject fields = before->draft().fields;
        kind().edit(*before, "piles", QJsonArray{2}, fields);
        QCOMPARE(refusalOf("balls", fields), "");
    }
};

const bool added = testing::addSuite<BallsTest>("balls");

} // namespace puzzlebench::balls_test

#include "balls_test.moc"
