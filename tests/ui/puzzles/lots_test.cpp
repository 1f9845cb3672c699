#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/puzzles/lots/layout.h"

namespace puzzlebench::lots_test {

using namespace testing;

namespace {

/// A country's spots are its number, its name, and its levels from the lowest.
int numberOf(int country) {
    return country * (2 + lots::Layout::mostLevels);
}
int nameOf(int country) {
    return numberOf(country) + 1;
}
int levelOf(int country, int level) {
    return nameOf(country) + level;
}

} // namespace

class LotsBoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void quotasAreClickedInSolvedAndExported() {
        User user("lots");
        user.clickSpot(levelOf(0, 1));
        user.clickSpot(levelOf(3, 1));
        user.clickButton("− Country");
        user.clickButton("− Seat");
        QCOMPARE(user.field("quotas"), QJsonArray({1, 2, 2, 0, 1}));
        QCOMPARE(user.solve(), "8");
        QVERIFY(user.exportAs("txt").contains("BCCE"));
        user.undo();
        QCOMPARE(user.field("seats"), 5);
    }

    void aColumnIsPinnedAndUnpinned() {
        User user("lots");
        user.clickSpot(levelOf(0, 4), Qt::RightButton);
        QCOMPARE(user.solve(), "5");
        user.clickButton("Pin");
        user.clickSpot(levelOf(0, 4));
        QCOMPARE(user.field("pins"), QJsonArray());
        user.clickSpot(levelOf(1, 3));
        QVERIFY(user.read("caption").contains("B may send 2 at most"));
    }

    void namesAndLargeQuotasAreTyped() {
        User user("lots");
        user.clickSpot(nameOf(1));
        user.type("Peru");
        user.press(Qt::Key_Return);
        QCOMPARE(user.field("names")[1], "Peru");
        user.clickSpot(numberOf(1));
        user.type("250");
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Right);
        user.type("7");
        QCOMPARE(user.field("quotas"), QJsonArray({4, 250, 7, 1, 1, 3}));
        user.clickSpot(levelOf(0, 2));
        QCOMPARE(user.field("quotas")[0], 100);
    }

    void bothMethodsAreWatched() {
        User user("lots");
        user.beginWatching();
        QCOMPARE(user.step(), "With 5 seats open, A can send up to 4. Try sending no one.");
        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("headline"), "Stopped");

        user.pick("method", "Table of seats filled");
        user.beginWatching();
        QVERIFY(user.step().contains("1 way to fill 0 seats"));
        QCOMPARE(user.watchToEnd(), "101");
    }
};

const bool added = testing::addSuite<LotsBoardTest>("lots");

} // namespace puzzlebench::lots_test

#include "lots_test.moc"
