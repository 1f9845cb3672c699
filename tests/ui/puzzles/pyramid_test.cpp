#include "solvers/puzzles/pyramid/puzzle.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"

namespace puzzlebench::pyramid_test {

using namespace testing;
using pyramid::noNumber;

namespace {

int pinOn(User& user, int block) {
    return static_cast<const pyramid::Pyramid&>(user.puzzle()).pins()[block];
}

} // namespace

class PyramidBoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNumberIsPinnedFromTheTraySolvedAndExported() {
        constexpr int firstChip = 10;
        User user("pyramid");
        user.clickSpot(6);
        user.clickSpot(firstChip + 3);
        QCOMPARE(pinOn(user, 6), 3);
        QCOMPARE(user.solve(), "16");
        QVERIFY(user.exportAs("txt").contains("0 1 4 2 5 6 3 7 8 9"));
        user.clickSpot(6, Qt::RightButton);
        QCOMPARE(user.solve(), "768");
        user.undo();
        QCOMPARE(pinOn(user, 6), 3);
    }

    void aNumberOfTwoDigitsLeavesItsFirstDigitWhereItIs() {
        User user("pyramid");
        user.fillIn("levels", "5");
        user.clickSpot(1);
        user.type("1\n");
        user.press(Qt::Key_Down);
        user.type("12");
        QCOMPARE(pinOn(user, 1), 1);
        QCOMPARE(pinOn(user, 3), 12);
        user.type("19");
        QVERIFY(user.read("caption").contains("0 to 14"));
        user.press(Qt::Key_Delete);
        QCOMPARE(pinOn(user, 3), noNumber);
    }

    void aNumberMovesAndAnImpossiblePinSaysWhy() {
        User user("pyramid");
        user.clickSpot(1);
        user.type("2");
        user.clickSpot(0);
        user.type("2");
        QCOMPARE(pinOn(user, 1), noNumber);
        QVERIFY(user.read("caption").contains("r1c1 can hold at most 0"));
        QCOMPARE(user.solve(), "0");
        user.clickButton("Unpin all");
        QCOMPARE(user.field("pins"), QJsonArray());
    }

    void aToolThatAHalfTypedFieldTakesAwayDoesNothing() {
        User user("pyramid");
        user.clickSpot(6);
        user.type("3");
        user.typeInto("levels", "13");
        user.clickButton("Unpin all");
        QCOMPARE(user.field("levels"), 13);
        user.undo();
        QCOMPARE(pinOn(user, 6), 3);
    }

    void watchingExplainsEachStep() {
        User user("pyramid");
        user.fillIn("levels", "3");
        user.beginWatching();
        QVERIFY(user.step().startsWith("Only 0 fits r1c1"));
        QCOMPARE(user.scene().board[0], 0);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("headline"), "Stopped");
        QCOMPARE(user.watchToEnd(), "16");
    }

    void theLargestPyramidIsCountedButTakesNoPins() {
        User user("pyramid");
        user.fillIn("levels", "200");
        user.clickSpot(20'000);
        QVERIFY(user.read("caption").contains("limit of 12 levels"));
        QVERIFY(user.solve().startsWith("1.08"));
    }
};

const bool added = testing::addSuite<PyramidBoardTest>("pyramid");

} // namespace puzzlebench::pyramid_test

#include "pyramid_test.moc"
