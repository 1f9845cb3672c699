#include "solvers/puzzles/briquettes/puzzle.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"

namespace puzzlebench::briquettes_test {

using namespace testing;

class BriquettesBoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPileIsEnteredSolvedAndExported() {
        User user("briquettes");
        user.fillIn("layers", "24");
        user.pick("base", "Square");
        QCOMPARE(user.solve(), "4,900");
        QVERIFY(user.exportAs("txt").contains("4900"));
    }

    void aClickedLayerGivesItsCountAndTheRunningTotal() {
        User user("briquettes");
        user.clickSpot(49);
        QCOMPARE(user.read("caption"), "Layer 50 holds 1,275; down to there, the pile holds 22,100.");
        user.press(Qt::Key_Up);
        QVERIFY(user.read("caption").startsWith("Layer 49 holds 1,225"));
        QVERIFY(!user.tab().document().isModified());
    }

    void thePileIsCutGrownAndUndone() {
        User user("briquettes");
        user.fillIn("layers", "10");
        user.clickSpot(4);
        user.clickButton("Cut below");
        QCOMPARE(user.field("layers"), 5);
        user.clickButton("Add a layer");
        user.clickButton("Add a layer");
        user.clickButton("Remove a layer");
        QCOMPARE(user.solve(), "56");
        user.undo();
        QCOMPARE(user.field("layers"), 7);
    }

    void anyLayerOfTheTallestPileCanBeReached() {
        User user("briquettes");
        user.fillIn("layers", "1000000000000000000");
        user.clickButton("Go to layer");
        user.type("999999999999999999\n");
        QVERIFY(user.read("caption").startsWith("Layer 999,999,999,999,999,999 holds"));
        user.clickButton("Go to layer");
        user.type("0\n");
        QVERIFY(user.read("caption").contains("limit"));
    }

    void watchingAddsALayerAStep() {
        User user("briquettes");
        user.beginWatching();
        user.step();
        QVERIFY(user.step().endsWith("it holds 3. In all, 4."));
        QCOMPARE(user.scene().board[briquettes::CountedSlot], 2);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("headline"), "Stopped");
    }
};

const bool added = testing::addSuite<BriquettesBoardTest>("briquettes");

} // namespace puzzlebench::briquettes_test

#include "briquettes_test.moc"
