#include "solvers/puzzles/stamps/puzzle.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"

namespace puzzlebench::stamps_test {

using namespace testing;

class StampsBoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSheetIsClickedInSolvedAndExported() {
        User user("stamps");
        user.fillIn("rows", "2");
        user.fillIn("columns", "3");
        user.fillIn("cut", "3");
        user.clickSpot(4);
        user.clickSpot(0, Qt::RightButton);
        QCOMPARE(user.field("sheet"), QJsonArray({"X##", "#.#"}));
        QCOMPARE(user.solve(), "2");
        const QByteArray text = user.exportAs("txt");
        QVERIFY(text.contains("1 2 3") && text.contains("1 2 4"));
    }

    void aDragDoesOneThingAndIsOneUndo() {
        User user("stamps");
        user.clickSpot(1);
        user.dragOver({0, 3});
        QCOMPARE(user.field("sheet")[0], "....");
        user.undo();
        QCOMPARE(user.field("sheet")[0], "#.##");
        user.clickButton("Require");
        user.dragOver({0, 2});
        QCOMPARE(user.field("sheet")[0], "X.X#");
        user.clickButton("Restore all");
        QCOMPARE(user.field("sheet")[0], "####");
    }

    void keysEditTheStampUnderTheCursor() {
        User user("stamps");
        user.clickSpot(0);
        user.type("#");
        user.press(Qt::Key_Right);
        user.type("x");
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Delete);
        QCOMPARE(user.field("sheet"), QJsonArray({"#X##", "#.##", "####"}));
    }

    void aSelectionShowsWhetherItHoldsTogether() {
        User user("stamps");
        user.clickButton("Select");
        user.dragOver({0, 1});
        user.dragOver({6, 7});
        QVERIFY(user.read("caption").contains("fall into 2 parts"));
        QCOMPARE(user.scene().board[6], stamps::Chosen);
        user.clickSpot(2);
        QVERIFY(user.read("caption").contains("one of the pieces"));
        user.clickSpot(11, Qt::RightButton);
        QVERIFY(user.read("caption").contains("the Pig (12) is required"));
        user.clickButton("Tear out");
        user.clickSpot(0);
        QCOMPARE(user.field("selected"), QJsonArray({2, 3, 7, 8}));
        QVERIFY(user.read("caption").contains("a piece has 5"));
    }

    void watchingShowsTheFillSpreading() {
        User user("stamps");
        user.fillIn("cut", "2");
        user.beginWatching();
        user.step();
        user.step();
        QVERIFY(user.step().contains("Start a fill at the Rat"));
        QCOMPARE(user.scene().board[1], stamps::Chosen);
        QVERIFY(user.step().contains("from the Rat (1) to the Ox (2)"));
        QCOMPARE(user.scene().board[1], stamps::InPiece);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("headline"), "Stopped");
        QCOMPARE(user.watchToEnd(), "17");
    }

    void theLargestSheetIsReachedThroughItsMap() {
        User user("stamps");
        user.fillIn("rows", "500");
        user.fillIn("columns", "501");
        QVERIFY(user.read("columns-error").contains("limit"));
        user.fillIn("columns", "500");
        user.clickSpot(user.tab().board().editor().spots() - 1);
        user.clickSpot(0);
        const auto sheet = [&] { return static_cast<const stamps::Stamps&>(user.puzzle()).sheet(); };
        const QString cells = sheet().toRows().join(QString());
        const int torn = static_cast<int>(cells.indexOf('.'));
        QVERIFY(std::abs(sheet().row(torn) - 250) < 20 && std::abs(sheet().column(torn) - 250) < 20);
        user.press(Qt::Key_Left);
        user.type("x");
        QVERIFY(sheet().isRequired(torn - 1));
    }
};

const bool added = testing::addSuite<StampsBoardTest>("stamps");

} // namespace puzzlebench::stamps_test

#include "stamps_test.moc"
