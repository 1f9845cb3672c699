#include "solvers/puzzles/bottles/puzzle.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"

namespace puzzlebench::bottles_test {

using namespace testing;

namespace {

void swapPlaces(User& user, int one, int other) {
    user.clickSpot(one - 1);
    user.clickSpot(other - 1);
}

} // namespace

class BottlesBoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aShelfIsArrangedSolvedAndExported() {
        User user("bottles");
        user.clickButton("Arrange");
        user.dragOver({0, 4});
        QCOMPARE(user.field("order"), QJsonArray({4, 1, 2, 5, 3}));
        QCOMPARE(user.solve(), "4");
        QCOMPARE(user.scene().board, user.puzzle().start());
        user.press(Qt::Key_F3);
        QCOMPARE(user.read("solution-line"), "1 4");
        QVERIFY(user.exportAs("txt").contains("Fewest swaps: 4"));
    }

    void sortingByHandIsCountedAgainstTheMinimum() {
        User user("bottles");
        swapPlaces(user, 1, 3);
        QCOMPARE(user.read("caption"), "1 swap so far, and on course for the minimum of 3.");
        swapPlaces(user, 1, 5);
        QVERIFY(user.read("caption").contains("the best is now 5"));
        user.undo();
        swapPlaces(user, 1, 2);
        swapPlaces(user, 5, 4);
        QCOMPARE(user.read("caption"), "Sorted in 3 swaps: the minimum.");
        QCOMPARE(user.field("order"), QJsonArray({3, 1, 2, 5, 4}));
        user.clickButton("Start again");
        QCOMPARE(user.scene().board, user.puzzle().start());
    }

    void theKeyboardSwapsToo() {
        User user("bottles");
        user.tab().board().setFocus();
        for (const int key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Space})
            user.press(key);
        QCOMPARE(user.field("swaps"), bottles::toJson(std::vector<bottles::Swap>{{0, 1}}));
    }

    void aLongShelfIsShuffledAndSolvedButNotSwappedByHand() {
        User user("bottles");
        user.fillIn("bottles", "2000");
        user.clickButton("Shuffle");
        user.clickSpot(3);
        QVERIFY(user.read("caption").contains("too long"));
        QVERIFY(user.solve().startsWith("1,9"));
    }

    void inputThatFitsSeveralPuzzlesGoesToTheOpenTab() {
        User user("bottles");
        user.paste("3\n2 1 3\n");
        QCOMPARE(user.field("order"), QJsonArray({2, 1, 3}));
    }

    void watchingExplainsEachStep() {
        User user("bottles");
        user.beginWatching();
        QCOMPARE(user.step(), "Place 1 holds bottle 3, whose home is place 3.");
        QVERIFY(user.step().startsWith("Swap places 1 and 3."));
        QCOMPARE(user.scene().board[bottles::FirstPlace], 2);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("headline"), "Stopped");
    }
};

const bool added = testing::addSuite<BottlesBoardTest>("bottles");

} // namespace puzzlebench::bottles_test

#include "bottles_test.moc"
