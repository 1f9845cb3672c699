// The timeline, and the exports of a run.

#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/catalogue.h"
#include "ui/watch/race/even_sample.h"

#include <QBuffer>
#include <QImageReader>
#include <QSlider>

namespace puzzlebench::timeline_test {

using namespace testing;

namespace {

Playback& playbackOf(User& user) {
    return user.tab().runner().playback();
}

void goTo(User& user, std::int64_t step) {
    playbackOf(user).seek(step);
    User::waitUntil([&] { return playbackOf(user).position() == step; });
}

QStringList textsShown(User& user) {
    QStringList texts;
    for (const char* name : {"caption", "Steps", "Guesses", "Backtracks", "Depth", "States", "Found so far"})
        texts.append(user.read(name));
    return texts;
}

QByteArray exportRun(User& user, const QString& item, const QString& fileName) {
    user.answerNext(user.pathFor(fileName));
    user.chooseMenu({"File", "Export", item});
    User::waitUntil([&] { return !user.window().exports().isExporting(); });
    return contentOf(user.pathFor(fileName));
}

QList<QImage> picturesOf(QByteArray gif) {
    QBuffer buffer(&gif);
    QImageReader reader(&buffer, "gif");
    QList<QImage> pictures;
    for (QImage picture; reader.read(&picture);)
        pictures.append(picture.convertToFormat(QImage::Format_RGB32));
    return pictures;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStepIsTheSameFromEitherSide_data() {
        QTest::addColumn<QString>("id");
        for (const View* view : views())
            QTest::newRow(qPrintable(view->kind->id)) << view->kind->id;
    }
    void aStepIsTheSameFromEitherSide() {
        QFETCH(const QString, id);
        User user(id);
        for (const Method& method : user.tab().kind().methods) {
            if (!method.watchable)
                continue;
            user.pick("method", method.title);
            user.beginWatching();
            User::waitUntil(
                [&] { return playbackOf(user).isComplete() || playbackOf(user).available() > 12; });
            std::vector<Frame> frames;
            QList<QStringList> texts;
            while (frames.size() < 12 && !playbackOf(user).atEnd()) {
                frames.push_back(user.tab().runner().frame());
                texts.append(textsShown(user));
                user.step();
            }
            playbackOf(user).seek(20'000);
            User::waitUntil(
                [&] { return playbackOf(user).position() == 20'000 || playbackOf(user).atEnd(); });
            goTo(user, std::ssize(frames));
            for (; frames.size() > 1; frames.pop_back()) {
                user.press(Qt::Key_F8, Qt::ShiftModifier);
                QCOMPARE(user.scene().board, frames.back().board);
                QVERIFY(user.tab().runner().frame().counters == frames.back().counters);
                QCOMPARE(textsShown(user), texts.takeLast());
            }
        }
    }

    void theTimelineIsClickedDraggedAndKeyed() {
        User user("sudoku");
        user.beginWatching();
        User::waitUntil([&] { return playbackOf(user).isComplete(); });
        const std::int64_t steps = playbackOf(user).available();
        auto* timeline = user.tab().findChild<QSlider*>("timeline");
        const QPoint middle = timeline->rect().center();
        QTest::mousePress(timeline, Qt::LeftButton, {}, middle);
        QVERIFY(std::abs(playbackOf(user).position() - steps / 2) <= 2);
        QTest::mouseMove(timeline, middle - QPoint(middle.x() / 2, 0));
        QTest::mouseRelease(timeline, Qt::LeftButton, {}, middle - QPoint(middle.x() / 2, 0));
        QVERIFY(std::abs(playbackOf(user).position() - steps / 4) <= steps / 20);
        QCOMPARE(user.read("place"), QString("%1 of %2").arg(user.read("Steps"), grouped(steps)));
        QTest::keyClick(timeline, Qt::Key_End);
        QCOMPARE(user.read("headline"), "One solution");
    }

    void jumpsReachEachLandmarkEitherWay() {
        User user("sudoku");
        user.beginWatching();
        const auto jump = [&](const std::function<void()>& ask) {
            const std::int64_t from = playbackOf(user).position();
            ask();
            User::waitUntil([&] { return playbackOf(user).position() != from; });
        };
        User::waitUntil([&] { return playbackOf(user).isComplete(); });
        jump([&] { user.clickButton("Jump on"); });
        QCOMPARE(user.read("Guesses"), "1");
        QCOMPARE(user.scene().step.kind(), StepKind::Guess);
        jump([&] { user.press(Qt::Key_F12); });
        QCOMPARE(user.scene().step.kind(), StepKind::Solution);
        QCOMPARE(user.read("Backtracks"), "7");
        user.pick("landmark", "Backtrack");
        for (const char* backtracks : {"7", "6"}) {
            jump([&] { user.clickButton("Jump back"); });
            QCOMPARE(user.read("Backtracks"), backtracks);
            QVERIFY(user.read("caption").startsWith("Backtrack"));
        }
    }

    void aJumpRunsTheMethodOnUntilItGetsThere() {
        User user("equations");
        user.beginWatching();
        user.press(Qt::Key_F12);
        User::waitUntil([&] { return user.scene().step.kind() == StepKind::Solution; });
        QCOMPARE(user.read("Found so far"), "1");
        QVERIFY(!playbackOf(user).isPlaying());
    }

    void theLogHasRoomForFiveMillionSteps() {
        for (const char* id : {"tiles", "stamps", "equations"}) {
            User user(id);
            user.beginWatching();
            User::waitUntil(
                [&] { return playbackOf(user).isComplete() || playbackOf(user).available() > 50'000; });
            const auto log = playbackOf(user).log();
            QVERIFY(log->size() > 2000);
            QVERIFY2(5'000'000 * (log->bytes() / log->size()) < StepLog::defaultBytes, id);
        }
    }

    void theMarkedPartIsWhatIsExported() {
        User user("sudoku");
        user.beginWatching();
        goTo(user, 5);
        user.clickButton("Clip from");
        const QString firstCaption = user.read("caption");
        goTo(user, 8);
        user.clickButton("Clip to");

        const QByteArrayList rows = exportRun(user, "Steps as CSV", "steps.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 5);
        QVERIFY(rows[1].startsWith("5,") && rows[1].contains(firstCaption.toUtf8()) &&
                rows[4].startsWith("8,"));
        const QList<QImage> pictures = picturesOf(exportRun(user, "Run as Animated GIF", "run.gif"));
        QVERIFY(pictures.size() >= 4);
        QVERIFY(pictures.front() != pictures.back());
        QCOMPARE(pictures.back().pixelColor(0, 0), Theme::light().paper);

        for (const char* mark : {"Clip to", "Clip from"})
            user.clickButton(mark);
        QVERIFY(playbackOf(user).part() == (RunPart{8, {}}));
    }

    void aLongExportCanBeStoppedAndLeavesNoFile() {
        User user("stamps");
        for (const char* field : {"rows", "columns"})
            user.fillIn(field, "10");
        user.fillIn("cut", "50");
        user.answerNext(user.pathFor("run.gif"));
        user.chooseMenu({"File", "Export", "Run as Animated GIF"});
        QVERIFY(user.window().exports().isExporting());
        user.press(Qt::Key_Escape);
        User::waitUntil([] { return liveWorkers() == 0; });
        QVERIFY(!QFile::exists(user.pathFor("run.gif")));
    }

    void aLongRunIsSampledEvenly() {
        EvenSample<int> sample(8);
        for (int item = 0; item < 100; ++item)
            sample.offer([&] { return item; });
        QCOMPARE(sample.items(), std::vector({0, 16, 32, 48, 64, 80, 96}));
    }
};

const bool added = testing::addSuite<TimelineTest>("timeline");

} // namespace puzzlebench::timeline_test

#include "timeline_test.moc"
