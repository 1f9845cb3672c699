#include "tests/support/suite.h"
#include "tests/ui_support/user.h"

namespace puzzlebench::equations_test {

using namespace testing;

namespace {

/// The first spot whose name begins so.
void clickOn(User& user, const QString& name, Qt::MouseButton button = Qt::LeftButton) {
    const Editor& editor = user.tab().board().editor();
    for (int spot = 0; spot < editor.spots(); ++spot)
        if (editor.spotName(spot).startsWith(name)) {
            user.clickSpot(spot, button);
            return;
        }
    throw std::runtime_error("no spot is named " + name.toStdString());
}

void typePuzzle(User& user, const QString& line) {
    user.clickButton("New puzzle");
    user.type(line + '\n');
}

QString onBoard(User& user) {
    return user.puzzle().describe(user.scene().board);
}

} // namespace

class EquationsBoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCryptarithmIsTypedSolvedAndExported() {
        User user("equations");
        typePuzzle(user, "to+go=out");
        QCOMPARE(user.solve(), "1");
        QCOMPARE(user.read("solution-line"), "21 + 81 = 102");
        QVERIFY(user.exportAs("txt").contains("21 + 81 = 102"));
    }

    void boxesArePinnedByTypingAndFromTheTray() {
        User user("equations");
        typePuzzle(user, "? + ? = ?");
        clickOn(user, "box 3");
        user.type("12\n");
        clickOn(user, "box 2");
        clickOn(user, "number 5");
        QCOMPARE(onBoard(user), "? + 5 = 12");
        clickOn(user, "number 6");
        QVERIFY(user.read("caption").contains("is false"));
        clickOn(user, "box 1", Qt::RightButton);
        clickOn(user, "number 7");
        QVERIFY(user.read("caption").contains("a solution"));
        user.clickButton("Clear pins");
        QCOMPARE(onBoard(user), "? + ? = ?");
        user.undo();
        QCOMPARE(onBoard(user), "7 + 5 = 12");
    }

    void hiddenDigitsMayRepeatAndPowersAreSolved() {
        User user("equations");
        typePuzzle(user, "?5² = ??5; A > 8");
        QCOMPARE(user.solve(), "2");
        for (const char* digit : {"hidden digit 2", "hidden digit 3"}) {
            clickOn(user, digit);
            user.type("2\n");
        }
        QCOMPARE(onBoard(user), "?5 ^ 2 = 225; A > 8");
        QCOMPARE(user.solve(), "1");
    }

    void aPinnedNumberMovesAndAWrongOneIsRefused() {
        User user("equations");
        typePuzzle(user, "AB + BA = CC");
        clickOn(user, "A:");
        user.type("3\n");
        clickOn(user, "B:");
        user.type("3\n");
        QCOMPARE(onBoard(user), "A3 + 3A = CC");
        clickOn(user, "C:");
        user.type("10\n");
        QVERIFY(user.read("caption").contains("from 0 to 9"));
    }

    void signsChangeByClickAndByKey() {
        User user("equations");
        typePuzzle(user, "? + ? == ?");
        clickOn(user, "\"+\"");
        clickOn(user, "\"==\"", Qt::RightButton);
        QCOMPARE(user.field("equations"), QJsonArray{"? - ? > ?"});
        user.type("<");
        QCOMPARE(user.field("equations"), QJsonArray{"? - ? < ?"});
        user.undo();
        QCOMPARE(user.field("equations"), QJsonArray{"? - ? > ?"});
    }

    void pinsStayWithTheirEquation() {
        User user("equations");
        clickOn(user, "box 7");
        user.type("2\n");
        clickOn(user, "box 1:", Qt::RightButton);
        user.clickButton("Remove equation 1");
        user.clickButton("Add equation");
        user.type("? < 4\n");
        QCOMPARE(onBoard(user), "? - ? = ?; 2 * ? = ?; ? / ? = ?; ? < 4");
    }

    void aBadEquationIsExplainedAndChangesNothing() {
        User user("equations");
        typePuzzle(user, "(? + ? = ?");
        QVERIFY(user.read("caption").contains("never closed"));
        QVERIFY(!user.tab().document().isModified());
    }

    void watchingTestsAnEquationAsSoonAsItIsFull() {
        User user("equations");
        user.beginWatching();
        QCOMPARE(user.step(), "Next is box 1, which can take 13 unused numbers. Try 1.");
        user.step();
        user.step();
        QVERIFY(user.step().startsWith("Equation 1 is full and it holds"));
        QVERIFY(onBoard(user).startsWith("1 + 2 = 3; ? - ?"));
        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("headline"), "Stopped");
    }
};

const bool added = testing::addSuite<EquationsBoardTest>("equations");

} // namespace puzzlebench::equations_test

#include "equations_test.moc"
