#include "solvers/puzzles/tiles/model/puzzle.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"

namespace puzzlebench::tiles_full_test {

using namespace testing;

class TilesInFullBoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void headsAndTailsAreTypedAndClicked() {
        constexpr int firstEdge = 2;
        User user("tiles");
        user.fillIn("rows", "1");
        user.fillIn("columns", "2");
        user.pick("match", "Head to tail");
        user.clickSpot(firstEdge);
        user.type("RGbYBRRG");
        QCOMPARE(user.solve(), "0");
        user.clickButton("g");
        user.clickSpot(firstEdge + 7);
        QCOMPARE(user.field("tiles"), QJsonArray({"RGbY", "BRRg"}));
        QCOMPARE(user.solve(), "1");
    }

    void theBoardPreviewsAPieceList() {
        User user("tiles");
        user.paste("1 2\n1 2 3 4\n3 16 17 18\n");
        QVERIFY(user.read("caption").contains("no partner"));
        user.clickSpot(3);
        QCOMPARE(user.field("sides"), "WNES");
        QCOMPARE(user.field("tiles")[0], QJsonArray({1, 2, 3, 4}));
        user.clickButton("Use this order");
        QCOMPARE(user.solve(), "1");
        user.clickButton("Sides");
        user.clickSpot(1);
        user.press(Qt::Key_Left);
        user.press(Qt::Key_Space);
        QCOMPARE(user.field("sides"), "NESW");
        QCOMPARE(user.solve(), "0");
    }

    void thePreviewSaysWhyAnOrderCannotBeRight() {
        User user("tiles");
        user.paste("2 2\n0 1 0 5\n0 6 0 1\n0 5 0 7\n0 7 0 6\n");
        QVERIFY(user.read("caption").contains("opposite sides"));
        user.pick("sides", "top, bottom, left, right");
        QVERIFY(user.read("caption").contains("if this looks wrong"));
        QCOMPARE(user.solve(), "4");
    }

    void oneOfVeryManyClassesIsDrawnWithoutItsNumber() {
        User user("tiles");
        const QStringList tiles = QStringList(5, "RRRG") + QStringList(6, "RRGG") + QStringList(5, "RGGG");
        user.paste(
            R"({"format": 1, "puzzle": "tiles", "rows": 4, "columns": 4, "rotate": true, "count": "essential", "tiles": )" +
            toJsonText(QJsonArray::fromStringList(tiles)) + '}');
        user.solve();
        user.clickButton("random-solution");
        QTRY_VERIFY(user.read("solution-line").contains("without finding its number"));
        QVERIFY(user.read("solution-line").endsWith(user.puzzle().describe(user.scene().board)));
    }

    void generateSetsTheOldSetAside() {
        User user("tiles");
        user.fillIn("rows", "1");
        const QJsonValue before = user.field("tiles");
        user.clickButton("Generate");
        QTRY_VERIFY(user.field("tiles") != before);
        QCOMPARE(user.solve(), "1");
        user.clickButton("Earlier");
        QCOMPARE(user.field("tiles"), before);
    }
};

const bool added = testing::addSuite<TilesInFullBoardTest>("tiles_full");

} // namespace puzzlebench::tiles_full_test

#include "tiles_full_test.moc"
