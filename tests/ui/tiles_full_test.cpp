#include "solvers/tiles/puzzle.h"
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
        QVERIFY(user.read("caption").contains("Order of sides"));
        QCOMPARE(user.solve(), "0");
        user.pick("sides", "left, top, right, bottom");
        QCOMPARE(user.field("tiles")[0], QJsonArray({1, 2, 3, 4}));
        QCOMPARE(user.solve(), "1");
    }

    void generateIsOneStepOfTheHistory() {
        User user("tiles");
        user.fillIn("rows", "1");
        const QJsonValue before = user.field("tiles");
        user.clickButton("Generate");
        QVERIFY(user.field("tiles") != before);
        QCOMPARE(user.solve(), "1");
        user.undo();
        QCOMPARE(user.field("tiles"), before);
    }
};

const bool added = testing::addSuite<TilesInFullBoardTest>("tiles_full");

} // namespace puzzlebench::tiles_full_test

#include "tiles_full_test.moc"
