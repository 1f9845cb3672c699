// What every tab must do. Each test function runs once for each kind in the catalogue.

#include "solvers/catalogue.h"
#include "solvers/core/solve.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/catalogue.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QSvgRenderer>

namespace puzzlebench::catalogue_test {

using namespace testing;

namespace {

QString currentId() {
    QFETCH_GLOBAL(const QString, id);
    return id;
}

QImage render(const Painter& painter, const Scene& scene, const Theme& theme = Theme::light()) {
    QImage image(360, 300, QImage::Format_RGB32);
    image.fill(theme.paper);
    QPainter device(&image);
    paintInto(device, image.rect(), painter, scene, theme);
    return image;
}

bool showsSomething(const QImage& image) {
    QImage blank = image;
    blank.fill(image.isNull() ? 0 : image.pixel(0, 0));
    return image != blank;
}

} // namespace

class EveryTabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const View* view : views())
            QTest::newRow(qPrintable(view->kind->id)) << view->kind->id;
    }

    void solvesChecksAndExports() {
        User user(currentId());
        QVERIFY(QFile::exists(":/icons/" + currentId() + ".svg"));
        QVERIFY(!user.read("caption").isEmpty());
        user.solve();
        QCOMPARE(user.tab().runner().state(), Runner::State::Answered);
        QCOMPARE(user.scene().mode, Scene::Mode::Answer);
        // The check gives up after a moment, which a long search outlasts under the sanitizers.
        const Request textbook{.method = user.tab().kind().textbookMethod().name};
        if (solve(user.puzzle(), textbook).counters.steps < 100'000) {
            User::waitUntil([&] { return !user.read("verdict").isEmpty(); });
            QCOMPARE(user.read("verdict"), "Checked by a second method");
        }

        const QByteArray answer = solve(user.puzzle()).answer;
        QVERIFY(showsSomething(QImage::fromData(user.exportAs("png"))));
        QVERIFY(QSvgRenderer(user.exportAs("svg")).isValid());
        QVERIFY(user.exportAs("pdf").startsWith("%PDF"));
        QVERIFY(user.exportAs("txt").contains(answer));
        QVERIFY(user.exportAs("csv").contains(answer));
        QCOMPARE(QJsonDocument::fromJson(user.exportAs("json"))["answer"].toString(), answer);
    }

    void watchesStepsStopsAndEndsOnTheAnswer() {
        User user(currentId());
        const QString solved = user.solve();
        user.beginWatching();
        const QString first = user.step();
        const Board afterFirst = user.scene().board;
        QVERIFY(!first.isEmpty());
        user.step();
        QCOMPARE(user.read("Steps"), "2");
        user.clickButton("Step back");
        QCOMPARE(user.read("caption"), first);
        QCOMPARE(user.scene().board, afterFirst);

        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("headline"), "Stopped");
        User::waitUntil([] { return liveWorkers() == 0; });
        QCOMPARE(user.watchToEnd(), solved);
    }

    void loadingDuringARunLeavesNothingOfIt() {
        User user(currentId());
        user.beginWatching();
        user.step();
        user.chooseMenu({"Puzzle", "Examples", user.tab().examples()[1].title});
        User::waitUntil([] { return liveWorkers() == 0; });
        QCOMPARE(user.tab().runner().state(), Runner::State::Idle);
        QCOMPARE(user.scene().mode, Scene::Mode::Rest);
        QCOMPARE(user.read("Steps"), "");
        user.undo();
        QCOMPARE(user.puzzle().draft().fields, user.tab().examples()[1].draft.fields);
        user.clickButton("Earlier");
        QCOMPARE(user.puzzle().draft().fields, user.tab().examples()[0].draft.fields);
    }

    void aClickOrAKeyDuringWatchLeavesTheRunAlone() {
        User user(currentId());
        const PuzzlePtr before = user.tab().workspace().puzzle();
        const Editor& editor = user.tab().board().editor();
        user.beginWatching();
        user.step();
        for (int spot = 0; spot < editor.spots(); spot += 1 + editor.spots() / 8) {
            if (editor.spotRect(spot).isEmpty())
                continue;
            user.clickSpot(spot, spot % 2 == 0 ? Qt::LeftButton : Qt::RightButton);
            user.type("2 \n");
            user.press(Qt::Key_Delete);
        }
        QVERIFY(user.read("caption").contains("Esc"));
        QCOMPARE(user.tab().runner().state(), Runner::State::Watching);
        QVERIFY(user.tab().workspace().puzzle() == before);
    }

    void theWheelLeavesAFieldWithoutTheFocusAlone() {
        User user(currentId());
        const PuzzlePtr before = user.tab().workspace().puzzle();
        for (QComboBox* list : user.tab().findChildren<QComboBox*>()) {
            const int index = list->currentIndex();
            for (const int notch : {-120, 120}) {
                QWheelEvent wheel(list->rect().center(), list->mapToGlobal(list->rect().center()), {},
                                  {0, notch}, {}, {}, Qt::NoScrollPhase, false);
                QCoreApplication::sendEvent(list, &wheel);
                QCOMPARE(list->currentIndex(), index);
            }
            QVERIFY(!list->isVisible() || list->focusPolicy() != Qt::WheelFocus);
        }
        QVERIFY(user.tab().workspace().puzzle() == before);
    }

    void anyClickIsSafeAndUndone() {
        constexpr int spotsTried = 12;
        User user(currentId());
        const QJsonObject classic = user.puzzle().draft().fields;
        const Editor& editor = user.tab().board().editor();
        for (int attempt = 0; attempt < spotsTried; ++attempt) {
            const int spot = attempt * editor.spots() / spotsTried;
            if (editor.spotRect(spot).isEmpty())
                continue;
            QVERIFY(!editor.spotName(spot).isEmpty());
            user.clickSpot(spot, attempt % 3 == 2 ? Qt::RightButton : Qt::LeftButton);
            user.type("2\n");
            user.press(Qt::Key_Right);
            QVERIFY(showsSomething(user.tab().board().grab().toImage()));
        }
        user.tab().board().setFocus();
        while (user.tab().document().canUndo())
            user.undo();
        QCOMPARE(user.puzzle().draft().fields, classic);
    }

    void everyExampleIsDrawnAtRestAndAnswered() {
        const Kind& kind = kindNamed(catalogue(), currentId());
        for (const Example& example : examplesOf(kind)) {
            const PuzzlePtr puzzle = validate(example.draft);
            const PainterPtr painter = viewOf(kind).makePainter(puzzle);
            QVERIFY2(showsSomething(render(*painter, {puzzle->start()}, Theme::dark())),
                     qPrintable(example.title));
            QByteArray png;
            exportSolved(puzzle, exportFormatFor(".png"), [&](const QByteArray& bytes) { png += bytes; });
            QVERIFY2(showsSomething(QImage::fromData(png)), qPrintable(example.title));
        }
    }

    void theBoardMovesWithTheSteps() {
        constexpr int stepsDrawn = 40;
        const Kind& kind = kindNamed(catalogue(), currentId());
        const PuzzlePtr classic = validate(Draft{&kind});
        const PainterPtr painter = viewOf(kind).makePainter(classic);
        for (const Method& method : kind.methods) {
            QImage last = render(*painter, {classic->start(), Scene::Mode::Running, {}, method.draws});
            int changes = 0;
            const auto draw = [&](const Frame& frame, std::span<const Change>) {
                const QImage image =
                    render(*painter, {frame.board, Scene::Mode::Running, frame.step, method.draws});
                changes += image == std::exchange(last, image) ? 0 : 1;
                if (frame.counters.steps == stepsDrawn)
                    throw Monitor::Enough();
            };
            const Outcome outcome = solve(*classic, {.method = method.name}, {.step = draw});
            QVERIFY2(2 * changes >= outcome.counters.steps, qPrintable(method.name));
        }
    }
};

const bool added = testing::addSuite<EveryTabTest>("catalogue");

} // namespace puzzlebench::catalogue_test

#include "catalogue_test.moc"
