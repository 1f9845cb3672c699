#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"

#include <QThreadPool>

namespace puzzlebench::running_test {

using namespace testing;

namespace {

/// Flood fill would try C(100, 50) sets, so only a stop ends this run.
void startEndlessRun(User& user) {
    user.fillIn("rows", "10");
    user.fillIn("columns", "10");
    user.fillIn("cut", "50");
    user.pick("method", user.tab().kind().method("flood").title);
    user.press(Qt::Key_F5);
    User::waitUntil([&] { return user.tab().runner().frame().counters.steps > 0; });
}

void waitForWorkersToEnd() {
    User::waitUntil([] { return liveWorkers() == 0; });
    QCoreApplication::processEvents();
}

} // namespace

class RunningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunStreamsItsBoardAndCountersUntilItIsStopped() {
        User user("stamps");
        startEndlessRun(user);
        QCOMPARE(user.scene().mode, Scene::Mode::Running);
        QCOMPARE(QThreadPool::globalInstance()->activeThreadCount(), 0);
        const QString steps = user.read("Steps");
        User::waitUntil([&] { return user.read("Steps") != steps; });
        QVERIFY(!user.read("Found so far").isEmpty() && user.read("Done").endsWith('%'));
        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("headline"), "Stopped");
        waitForWorkersToEnd();
        QCOMPARE(user.read("headline"), "Stopped");
    }

    void whatChangesThePuzzleEndsTheRun_data() {
        using Act = void (*)(User&);
        QTest::addColumn<Act>("act");
        QTest::newRow("a field") << Act([](User& user) { user.clickButton("cut-less"); });
        QTest::newRow("undo") << Act([](User& user) { user.undo(); });
        QTest::newRow("a paste") << Act([](User& user) { user.paste("##\n##"); });
    }
    void whatChangesThePuzzleEndsTheRun() {
        using Act = void (*)(User&);
        QFETCH(const Act, act);
        User user("stamps");
        startEndlessRun(user);
        act(user);
        waitForWorkersToEnd();
        QCOMPARE(user.read("headline"), "?");
        QCOMPARE(user.scene().mode, Scene::Mode::Rest);
    }

    void startingAgainOrQuittingLeavesNoWorkerBehind() {
        User user("stamps");
        startEndlessRun(user);
        for (const int key : {Qt::Key_F5, Qt::Key_F6, Qt::Key_F5, Qt::Key_F6})
            user.press(key);
        User::waitUntil([] { return liveWorkers() == 1; });
        user.press(Qt::Key_Q, Qt::ControlModifier);
        waitForWorkersToEnd();
        QVERIFY(!user.window().isVisible());
    }

    void aWatchedRunCanBeRewoundFromItsAnswer() {
        User user("sudoku");
        QCOMPARE(user.watchToEnd(), "One solution");
        const QString backtracks = user.read("Backtracks");
        user.press(Qt::Key_F8, Qt::ShiftModifier);
        QCOMPARE(user.scene().mode, Scene::Mode::Running);
        user.press(Qt::Key_F8);
        QCOMPARE(user.scene().mode, Scene::Mode::Answer);

        user.pick("method", "Fewest candidates first");
        user.solve();
        QCOMPARE(user.read("Backtracks"), backtracks);
    }

    void theChartBySizeIsReadWithTheArrowKeys() {
        User user("stamps");
        user.solve();
        waitForWorkersToEnd();
        auto* chart = user.tab().findChild<QWidget*>("sizes");
        for (int press = 0; press < 20; ++press)
            QTest::keyClick(chart, Qt::Key_Left);
        QCOMPARE(chart->accessibleDescription(), "size 1: 12");
        QTest::keyClick(chart, Qt::Key_Right);
        QVERIFY(chart->accessibleDescription().startsWith("size 2:"));
    }

    void solutionsAreSteppedThroughInTheOrderOfList() {
        User user("stamps");
        const QStringList lines = listOf(user.puzzle());
        user.solve();
        for (int index = 0; index < 8; ++index) {
            QTRY_COMPARE(user.read("solution-line"), lines[index]);
            QCOMPARE(user.puzzle().describe(user.scene().board), lines[index]);
            user.clickButton("Next solution");
        }
        user.fillIn("solution-number", "999");
        QTRY_COMPARE(user.read("solution-line"), lines.back());
        user.clickButton("115");
        QCOMPARE(user.read("solution-line"), lines[114]);
    }
};

const bool added = testing::addSuite<RunningTest>("running");

} // namespace puzzlebench::running_test

#include "running_test.moc"
