#include "solvers/puzzles/sudoku/model/grid.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"

namespace puzzlebench::sudoku_test {

using namespace testing;

namespace {

void typeSmallPuzzle(User& user) {
    user.pick("box", "4 × 4");
    user.clickSpot(0);
    user.type("1.3..4002..3..2.");
}

} // namespace

class SudokuBoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPuzzleIsTypedStraightThroughSolvedAndExported() {
        User user("sudoku");
        typeSmallPuzzle(user);
        QCOMPARE(user.field("grid"), QJsonArray({"1.3.", ".4..", "2..3", "..2."}));
        QCOMPARE(user.solve(), "One solution");
        QCOMPARE(user.read("solution-line"), "1234341221434321");
        QVERIFY(user.exportAs("txt").contains("Answer: 1234341221434321"));
    }

    void thePadTheArrowsAndErasingEditTheChosenCell() {
        User user("sudoku");
        user.pick("box", "4 × 4");
        user.clickSpot(5);
        user.clickButton("3");
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Right);
        user.type("4");
        QCOMPARE(user.field("grid"), QJsonArray({"....", ".3..", "..4.", "...."}));
        user.press(Qt::Key_Backspace);
        user.clickSpot(5, Qt::RightButton);
        QCOMPARE(user.field("grid"), QJsonArray({"....", "....", "....", "...."}));
        user.undo();
        QCOMPARE(user.field("grid")[1], ".3..");
    }

    void valuesAboveNineAreTypedAsLetters() {
        User user("sudoku");
        user.pick("box", "16 × 16");
        user.clickSpot(0);
        user.type("aG9");
        QCOMPARE(user.field("grid")[0], "AG9.............");
        user.fillIn("alphabet", "0123456789ABCDEF");
        QCOMPARE(user.puzzle().describe(user.scene().board).left(4), "9F8.");
    }

    void clashesAndTheNumberOfSolutionsShowWithoutSolving() {
        User user("sudoku");
        QTRY_COMPARE(user.read("headline"), "One solution");
        user.pick("box", "4 × 4");
        QTRY_COMPARE(user.read("headline"), "Several solutions");
        user.clickSpot(0);
        user.type("2..2");
        QVERIFY(user.read("caption").contains("r1c1, r1c4"));
        QTRY_COMPARE(user.read("headline"), "No solution");
    }

    void entriesAreNoPartOfThePuzzleAndLeaveARunAlone() {
        User user("sudoku");
        typeSmallPuzzle(user);
        user.clickButton("Entries");
        user.clickSpot(0);
        user.type("2");
        QVERIFY(user.read("caption").contains("is a given"));
        user.clickSpot(1);
        user.type("4");
        user.beginWatching();
        user.undo();
        user.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(user.tab().runner().state(), Runner::State::Watching);
        QCOMPARE(user.field("entries")[0], ".4..");
        QCOMPARE(user.watchToEnd(), "One solution");
    }

    void watchingExplainsEachStep() {
        User user("sudoku");
        typeSmallPuzzle(user);
        user.beginWatching();
        QCOMPARE(user.step(), "r1c2 has one candidate, so it must be 2.");
        QCOMPARE(user.scene().board[1], sudoku::slotValue(2, sudoku::Origin::Forced));
        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("headline"), "Stopped");
    }

    void severalSolutionsAreCountedAndBrowsed() {
        User user("sudoku");
        user.pick("box", "4 × 4");
        QCOMPARE(user.solve(), "Several solutions");
        QTRY_COMPARE(user.read("solution-total"), "of 288");
    }

    void aCountThatIsTooLongToMakeUnaskedIsOffered() {
        User user("sudoku");
        const auto solveWith = [&](const QString& givens) {
            user.window().files().openText(givens.leftJustified(81, '.'));
            QTRY_VERIFY(user.tab()
                            .document()
                            .puzzle()
                            ->describe(user.tab().document().puzzle()->start())
                            .startsWith(givens + '.'));
            QCOMPARE(user.solve(), "Several solutions");
        };
        solveWith("1");
        QTRY_COMPARE_WITH_TIMEOUT(user.read("exact-total"), "", 600'000);
        user.clickButton("Count All");
        QVERIFY(user.read("exact-total").startsWith("Counting"));
        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("exact-total"), "");

        solveWith("123456789456789123789123456");
        QTRY_VERIFY_WITH_TIMEOUT(!user.read("exact-total").startsWith("Counting"), 600'000);
        if (user.read("exact-total").isEmpty()) // the unasked count did not suffice
            user.clickButton("Count All");
        QTRY_COMPARE_WITH_TIMEOUT(user.read("exact-total"), "Exactly 7,802,998,272 solutions", 600'000);
    }
};

const bool added = testing::addSuite<SudokuBoardTest>("sudoku");

} // namespace puzzlebench::sudoku_test

#include "sudoku_test.moc"
