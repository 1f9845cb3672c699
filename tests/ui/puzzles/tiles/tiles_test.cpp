#include "solvers/puzzles/tiles/model/puzzle.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"

namespace puzzlebench::tiles_test {

using namespace testing;
using namespace tiles;

namespace {

const Tiles& tilesOf(User& user) {
    return static_cast<const Tiles&>(user.puzzle());
}

/// The spot of an edge in the tray. Tiles count from 1.
int edge(User& user, int tile, Side side = Top) {
    return tilesOf(user).grid().cells() + 4 * (tile - 1) + side;
}

/// Each cell's edges, or a full stop.
QString shown(User& user) {
    return user.puzzle().describe(user.scene().board);
}

/// Two tiles that fit side by side in this order only.
void enterPair(User& user) {
    user.fillIn("rows", "1");
    user.fillIn("columns", "2");
    user.clickSpot(edge(user, 1));
    user.type("rgbyBRRG");
}

} // namespace

class TilesBoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSetIsTypedStraightThroughSolvedAndExported() {
        User user("tiles");
        enterPair(user);
        QCOMPARE(user.field("tiles"), QJsonArray({"RGBY", "BRRG"}));
        QCOMPARE(user.solve(), "1");
        QCOMPARE(user.read("solution-line"), "RGBY BRRG");
        QVERIFY(user.exportAs("txt").contains("Placements: 1"));
        QVERIFY(user.exportAs("svg").contains(">Y</text>"));
    }

    void aClickRecoloursAnEdge() {
        User user("tiles");
        user.clickButton("B");
        user.clickSpot(edge(user, 1, Right));
        user.clickButton("+");
        user.clickSpot(edge(user, 1, Left));
        QCOMPARE(user.field("tiles")[0], "GBGO");
        user.undo();
        QCOMPARE(user.field("tiles")[0], "GBGR");
    }

    void tilesAreDraggedOnAboutAndOff() {
        User user("tiles");
        enterPair(user);
        user.dragOver({edge(user, 1), 1});
        user.dragOver({edge(user, 2), 0});
        QCOMPARE(shown(user), "BRRG RGBY");
        QVERIFY(user.read("caption").contains("do not match"));
        user.dragOver({0, 1});
        QCOMPARE(user.read("caption"), "Every tile is placed, and every edge matches.");
        user.dragOver({0, edge(user, 1)});
        QCOMPARE(shown(user), ". BRRG");
        user.undo();
        QCOMPARE(shown(user), "RGBY BRRG");
    }

    void plainClicksPinTurnAndUnpin() {
        User user("tiles");
        enterPair(user);
        user.clickSpot(1);
        user.clickSpot(edge(user, 1));
        user.clickSpot(1, Qt::RightButton);
        QVERIFY(user.read("caption").contains("may not be turned"));
        user.pick("rotate", "Allowed");
        user.clickSpot(1, Qt::RightButton);
        QCOMPARE(shown(user), ". YRGB");
        user.clickButton("Turn");
        QCOMPARE(shown(user), ". BYRG");
        user.clickButton("Unpin");
        QCOMPARE(user.field("pins"), QJsonArray());
        user.clickSpot(edge(user, 2), Qt::RightButton);
        QCOMPARE(user.field("tiles")[1], "GBRR");
    }

    void keysAlonePinAndUnpin() {
        User user("tiles");
        user.tab().board().setFocus();
        user.press(Qt::Key_Space);
        for (int cell = 0; cell < 3; ++cell)
            user.press(Qt::Key_Right);
        user.press(Qt::Key_Space);
        QCOMPARE(tilesOf(user).pins().size(), 1U);
        QCOMPARE(tilesOf(user).pins().front().cell, 0);
        user.press(Qt::Key_Delete);
        QVERIFY(tilesOf(user).pins().empty());
    }

    void theFormChangesWhatIsCounted() {
        User user("tiles");
        QCOMPARE(user.solve(), "732");
        user.pick("count", "Different pictures");
        QCOMPARE(user.solve(), "122");
        user.pick("rim", "Colour G");
        QCOMPARE(user.solve(), "0");
        user.fillIn("columns", "5");
        QCOMPARE(user.field("tiles").toArray().size(), 20);
    }

    void numberedColoursAreTypedWithSpacesBetween() {
        User user("tiles");
        user.paste(R"({"format": 1, "puzzle": "tiles", "rows": 1, "columns": 1, "tiles": [[1, 2, 3, 4]]})");
        user.clickSpot(edge(user, 1, Bottom));
        user.type("42 -7");
        QCOMPARE(user.field("tiles")[0], QJsonArray({1, 2, 42, -7}));
    }

    void watchingExplainsEachStepAndStops() {
        User user("tiles");
        user.beginWatching();
        user.step();
        QCOMPARE(user.step(), "r1c2 needs Y on the left. Of 4 choices, try BGRY.");
        QVERIFY(shown(user).startsWith("GYGR BGRY ."));
        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("headline"), "Stopped");
    }

    void watchingHalvesShowsTalliesAndTheJoin() {
        User user("tiles");
        enterPair(user);
        user.pick("method", "Two halves");
        user.beginWatching();
        QVERIFY(user.step().startsWith("Fill the left half"));
        QString caption;
        for (int step = 0; step < 20 && !caption.startsWith("Both"); ++step)
            caption = user.step();
        const LedgerSlots ledger = tilesOf(user).ledger();
        QCOMPARE(shown(user), "RGBY BRRG");
        QCOMPARE(user.scene().board[ledger.tallies(1)], 2);
        QCOMPARE(user.scene().board[ledger.total()], 1);
        QCOMPARE(user.watchToEnd(), "1");
    }
};

const bool added = testing::addSuite<TilesBoardTest>("tiles");

} // namespace puzzlebench::tiles_test

#include "tiles_test.moc"
