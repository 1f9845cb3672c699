#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/puzzles/candles/shelves.h"

namespace puzzlebench::candles_test {

using namespace testing;

namespace {

/// While the shelves begin at age 1.
int cake(int age) {
    return age - 1;
}

} // namespace

class CandlesBoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowIsDraggedToARun() {
        User user("candles");
        user.dragOver({cake(8), cake(20), cake(33)});
        user.dragOver({cake(3), cake(26)});
        QCOMPARE(user.field("trial"), QJsonArray({26, 33}));
        QVERIFY(user.read("caption").contains("found a run"));
        user.undo();
        QCOMPARE(user.field("trial"), QJsonArray({3, 33}));
    }

    void theCakesStayPutDuringADrag() {
        User user("candles");
        user.dragOver({cake(8), cake(41), cake(45), cake(50)});
        QCOMPARE(user.field("trial"), QJsonArray({3, 50}));
    }

    void theToolsMoveTheEnds() {
        User user("candles");
        user.clickButton("Add the next age");
        user.clickButton("Drop the youngest");
        QCOMPARE(user.field("trial"), QJsonArray({4, 9}));
        user.clickButton("Type ages");
        user.type("700 to 90000");
        user.press(Qt::Key_Return);
        QCOMPARE(user.field("trial"), QJsonArray({700, 90000}));
    }

    void theShelvesShowBothEndsOfAnyYears() {
        for (const Value first : {1, 10, 11, 39, 9995}) {
            for (const Value length : {1, 9, 25, 31, 44, 1'000'000}) {
                const candles::Shelves shelves({first, first + length - 1});
                Board ages;
                for (int place = 0; place < shelves.grid().cells(); ++place)
                    ages.push_back(shelves.ageAt(place));
                QVERIFY(std::ranges::adjacent_find(ages, std::greater_equal()) == ages.end());
                QVERIFY(std::ranges::binary_search(ages, first));
                QVERIFY(std::ranges::binary_search(ages, first + length - 1));
            }
        }
    }

    void aTotalIsTypedSolvedAndExported() {
        User user("candles");
        user.fillIn("total", "15");
        QCOMPARE(user.solve(), "1, 4, 7");
        QVERIFY(user.exportAs("svg").contains("= 15"));
    }

    void watchingSlidesTheWindowAndStops() {
        User user("candles");
        user.beginWatching();
        user.step();
        QCOMPARE(user.step(), "3 candles are too few, so take in the next birthday, 3: now 6.");
        user.clickSpot(cake(9));
        QCOMPARE(user.field("trial"), QJsonArray({3, 8}));
        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("headline"), "Stopped");
        user.beginWatching();
        QCOMPARE(user.watchToEnd(), "26");
    }
};

const bool added = testing::addSuite<CandlesBoardTest>("candles");

} // namespace puzzlebench::candles_test

#include "candles_test.moc"
