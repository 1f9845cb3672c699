#include "solvers/core/solve.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/catalogue.h"
#include "ui/watch/race/race_window.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>

namespace puzzlebench::race_test {

using namespace testing;

namespace {

RaceWindow* openRace(User& user) {
    user.press(Qt::Key_F6, Qt::ShiftModifier);
    return user.window().findChild<RaceWindow*>();
}

void playToTheEnd(RaceWindow& window) {
    QTest::keyClick(window.findChild<QSlider*>("speed"), Qt::Key_End);
    User::waitUntil([&] { return window.race().playback().atEnd(); });
}

} // namespace

class RaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachSideEndsAsItDoesAlone_data() {
        QTest::addColumn<QString>("id");
        for (const View* view : views())
            QTest::newRow(qPrintable(view->kind->id)) << view->kind->id;
    }
    void eachSideEndsAsItDoesAlone() {
        QFETCH(const QString, id);
        User user(id);
        RaceWindow* window = openRace(user);
        QVERIFY(window);
        if (auto* rival = window->findChild<QComboBox*>("right-method"); window->race().method(1).bruteForce)
            QTest::keyClick(rival, Qt::Key_Up);
        playToTheEnd(*window);
        const Race& race = window->race();
        QVERIFY(&race.method(0) != &race.method(1));
        for (const std::size_t side : {0, 1}) {
            const Counters alone = solve(user.puzzle(), {.method = race.method(side).name}).counters;
            QVERIFY(race.hasFinished(side));
            QVERIFY(race.frame(side).counters == alone && race.history(side).back().counters == alone);
        }
        QVERIFY(window->findChild<QLabel*>("race-verdict")->text().contains("took"));
    }

    void bothSidesKeepInStepAndANewMethodStartsAgain() {
        User user("stamps");
        RaceWindow& window = *openRace(user);
        playToTheEnd(window);
        const Race& race = window.race();
        QVERIFY(race.verdict().startsWith("“" + user.tab().kind().method("grow").title));

        auto* timeline = window.findChild<QSlider*>("timeline");
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Right})
            QTest::keyClick(timeline, key);
        for (const char* counters : {"left-counters", "right-counters"})
            QVERIFY(window.findChild<QLabel*>(counters)->text().startsWith("2 steps"));
        QCOMPARE(race.history(0).back().counters.steps, 2);
        QCOMPARE(race.verdict(), "");

        QTest::keyClick(window.findChild<QComboBox*>("right-method"), Qt::Key_Down);
        QCOMPARE(race.method(1).name, "sweep");
        QVERIFY(window.race().playback().isPlaying());
    }

    void closingARaceEndsItsWorkers() {
        User user("stamps");
        for (const char* field : {"rows", "columns"})
            user.fillIn(field, "10");
        user.fillIn("cut", "50");
        RaceWindow* window = openRace(user);
        User::waitUntil([] { return liveWorkers() == 2; });
        window->close();
        User::waitUntil([] { return liveWorkers() == 0; });
        QVERIFY(!user.window().findChild<RaceWindow*>());
    }
};

const bool added = testing::addSuite<RaceTest>("race");

} // namespace puzzlebench::race_test

#include "race_test.moc"
