#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/drawing/shading.h"

#include <QLineEdit>

namespace puzzlebench::space_test {

using namespace testing;

namespace {

QString numberShown(User& user) {
    return user.tab().findChild<QLineEdit*>("solution-number")->text();
}

void settle(User& user) {
    User::waitUntil([&] { return !user.tab().workspace().canStop(); });
}

} // namespace

class SpaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySpaceIsBrowsedAndShaded_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"tiles", "stamps", "pyramid", "equations", "groups", "lots"})
            QTest::newRow(id) << id;
    }
    void everySpaceIsBrowsedAndShaded() {
        QFETCH(const QString, id);
        User user(id);
        const QStringList lines = listOf(user.puzzle());
        user.solve();
        user.clickButton("Next page");
        QTRY_COMPARE(user.read("solution-line"), lines[6]);
        user.clickButton("random-solution");
        settle(user);
        QCOMPARE(user.puzzle().describe(user.scene().board), lines[numberShown(user).toInt() - 1]);

        user.clickButton("shade");
        settle(user);
        QCOMPARE(std::ssize(user.scene().shares), user.puzzle().traits().cells);
        QVERIFY(std::ranges::max(user.scene().shares) > 0);
        QVERIFY(!user.tab().board().painter().cellPlaces(user.scene()).empty());
        user.clickButton("shade");
        QVERIFY(user.scene().shares.empty());
        QCOMPARE(user.scene().mode, Scene::Mode::Answer);
    }

    void theChosenValueIsShadedAndExported() {
        User user("pyramid");
        user.solve();
        user.clickButton("shade");
        user.pick("shade-by", "Number 1");
        settle(user);
        QCOMPARE(user.scene().shares, std::vector<double>({0, 0.5, 0.5, 0, 0, 0, 0, 0, 0, 0}));
        QVERIFY(user.exportAs("svg").contains("50%"));
        user.clickButton("2");
        QVERIFY(user.scene().shares.empty());
    }

    void aBoardTooLargeToShadeSaysSo() {
        User user("pyramid");
        user.fillIn("levels", "14");
        user.solve();
        QVERIFY(user.read("shade-refusal").contains("13 levels"));
    }

    void aShadedBoardFollowsAnEdit() {
        User user("stamps");
        user.solve();
        user.clickButton("shade");
        user.fillIn("cut", "1");
        QTRY_COMPARE(user.read("headline"), "12");
        settle(user);
        QCOMPARE(user.scene().shares.at(5), 1.0 / 12);
    }

    void aNumberOfAnySizeIsReached() {
        User user("groups");
        user.fillIn("sizes", "8 6 6 6");
        user.solve();
        user.fillIn("solution-number", "8,245,512,475,200");
        QTRY_COMPARE(user.read("solution-line"), "ATUVWXYZ NOPQRS HIJKLM BCDEFG");
        QCOMPARE(user.read("solution-notice"), "");
    }

    void roundingNeverClaimsNoneOrAll() {
        QCOMPARE(percentage(0), "0%");
        QCOMPARE(percentage(1e-9), "<0.1%");
        QCOMPARE(percentage(0.034), "3.4%");
        QCOMPARE(percentage(0.9999), ">99%");
        QCOMPARE(percentage(1), "100%");
    }
};

const bool added = testing::addSuite<SpaceTest>("space");

} // namespace puzzlebench::space_test

#include "space_test.moc"
