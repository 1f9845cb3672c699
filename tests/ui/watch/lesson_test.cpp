// Motion and the quiz.

#include "solvers/catalogue.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/catalogue.h"
#include "ui/watch/quiz/quiz.h"

#include <QSettings>

namespace puzzlebench::lesson_test {

using namespace testing;

namespace {

/// The first steps of a run, each with the board before it.
std::vector<Scene> firstScenes(const Puzzle& puzzle, const QString& method, std::size_t steps = 300) {
    std::vector<Scene> scenes;
    const auto keep = [&](const Frame& frame, std::span<const Change>) {
        scenes.push_back({.board = frame.board,
                          .mode = Scene::Mode::Running,
                          .step = frame.step,
                          .figure = puzzle.kind().method(method).draws,
                          .before = scenes.empty() ? puzzle.start() : scenes.back().board});
        if (scenes.size() == steps)
            throw Monitor::Enough();
    };
    solve(puzzle, {.method = method}, {.step = keep});
    return scenes;
}

QImage pictureAt(const Painter& painter, Scene scene, double progress) {
    QImage image(240, 200, QImage::Format_RGB32);
    image.fill(Theme::light().paper);
    scene.progress = progress;
    QPainter device(&image);
    paintInto(device, image.rect(), painter, scene, Theme::light());
    device.end();
    return image;
}

const Quiz::Question& awaitQuestion(User& user) {
    const Quiz& quiz = user.tab().quiz();
    User::waitUntil([&] { return quiz.question().has_value(); });
    return quiz.question().value();
}

void beginQuiz(User& user) {
    user.chooseMenu({"Run", "Quiz"});
    user.press(Qt::Key_F6);
    user.tab().runner().playback().setSpeedNumber(Playback::speeds.size());
}

void clickSlot(User& user, int slot) {
    BoardWidget& board = user.tab().board();
    const QRectF rect = board.toPixels(board.painter().focusRect(user.scene(), slot));
    QTest::mouseClick(board.viewport(), Qt::LeftButton, {}, rect.center().toPoint());
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFocusHasAPlaceOnTheBoard() {
        for (const View* view : views()) {
            const PuzzlePtr puzzle = make(view->kind->id);
            const PainterPtr painter = view->makePainter(puzzle);
            for (const Method& method : view->kind->methods) {
                if (!method.watchable)
                    continue;
                for (const Scene& scene : firstScenes(*puzzle, method.name)) {
                    const QRectF whole = inset({{}, painter->size(scene)}, -1);
                    QVERIFY2(scene.step.focus == noSlot ||
                                 whole.contains(painter->focusRect(scene, scene.step.focus)),
                             qPrintable(view->kind->id + ": " + puzzle->caption(scene.step)));
                }
            }
        }
    }

    void aStepMovesAndLandsOnTheStillPicture_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("method");
        QTest::addColumn<int>("line");
        const std::initializer_list<std::tuple<const char*, const char*, int>> rows{
            {"tiles", "backtrack", 6},   {"tiles", "backtrack", 7}, {"tiles", "backtrack", 4},
            {"tiles", "halves", 2},      {"bottles", "greedy", 4},  {"stamps", "flood", 7},
            {"stamps", "flood", 9},      {"stamps", "grow", 4},     {"groups", "enumerate", 5},
            {"lots", "enumerate", 4},    {"pyramid", "permute", 7}, {"equations", "permute", 8},
            {"equations", "permute", 4}, {"balls", "minimax", 5},   {"candles", "window", 3},
            {"sudoku", "fewest", 4}};
        for (const auto& [id, method, line] : rows)
            QTest::addRow("%s %s, line %d", id, method, line) << id << method << line;
    }

    void aStepMovesAndLandsOnTheStillPicture() {
        QFETCH(const QString, id);
        QFETCH(const QString, method);
        QFETCH(const int, line);
        const PuzzlePtr puzzle = make(id);
        const PainterPtr painter = viewOf(puzzle->kind()).makePainter(puzzle);
        const std::vector<Scene> scenes = firstScenes(*puzzle, method);
        const auto found =
            std::ranges::find(scenes, line, [](const Scene& scene) { return scene.step.phrase->line; });
        QVERIFY(found != scenes.end());

        Scene still = *found;
        still.before.clear();
        Scene backwards = *found;
        std::swap(backwards.before, backwards.board);
        QCOMPARE(pictureAt(*painter, *found, 1), pictureAt(*painter, still, 1));
        QCOMPARE(pictureAt(*painter, still, 0.5), pictureAt(*painter, still, 1));
        for (const Scene& scene : {*found, backwards}) {
            QVERIFY(pictureAt(*painter, scene, 0.3) != pictureAt(*painter, scene, 0.6));
            QVERIFY(pictureAt(*painter, scene, 0.6) != pictureAt(*painter, scene, 1));
        }
    }

    void singleStepsMoveUnlessMotionIsOff() {
        User user("tiles");
        user.beginWatching();
        Board lastBefore;
        connect(&user.tab().board(), &BoardWidget::refreshed, &user.window(), [&] {
            if (!user.scene().before.empty())
                lastBefore = user.scene().before;
        });
        user.step();
        QCOMPARE(lastBefore, user.puzzle().start());
        const Board first = user.scene().board;
        user.clickButton("Step back");
        QCOMPARE(lastBefore, first);
        User::waitUntil([&] { return user.scene().before.empty(); });

        lastBefore.clear();
        user.tab().runner().playback().seek(5);
        User::waitUntil([&] { return user.tab().runner().playback().position() == 5; });
        user.chooseMenu({"View", "Show Motion"});
        user.step();
        QVERIFY(lastBefore.empty());
        QCOMPARE(QSettings().value("motion").toBool(), false);
        user.tab().board().disconnect(&user.window());
    }

    void everySearchCanBeAnsweredByAClick_data() {
        QTest::addColumn<QString>("id");
        for (const Kind* kind : catalogue())
            if (kind->textbookMethod().searches)
                QTest::newRow(qPrintable(kind->id)) << kind->id;
    }

    void everySearchCanBeAnsweredByAClick() {
        QFETCH(const QString, id);
        User user(id);
        const QJsonObject fields = user.puzzle().draft().fields;
        beginQuiz(user);
        const Step first = awaitQuestion(user).step;
        clickSlot(user, first.focus);
        QCOMPARE(user.read("quiz-verdict"), "✓ Right. " + user.puzzle().caption(first));

        const Quiz::Question second = awaitQuestion(user);
        clickSlot(user, second.choices[second.choices[0].cell == second.step.focus ? 1 : 0].cell);
        QCOMPARE(user.read("quiz-verdict"), "✗ Not there. " + user.puzzle().caption(second.step));
        QCOMPARE(user.read("quiz-score"), "1 of 2 right");
        QCOMPARE(user.puzzle().draft().fields, fields);
    }

    void keysAnswerStepRevealsAndAGuessCountsOnce() {
        User user("tiles");
        const QJsonObject fields = user.puzzle().draft().fields;
        beginQuiz(user);
        QCOMPARE(awaitQuestion(user).number, 1);
        for (const int key : {Qt::Key_R, Qt::Key_Right, Qt::Key_Return})
            user.press(key);
        QCOMPARE(user.read("quiz-score"), "0 of 1 right");

        user.tab().runner().playback().seek(0);
        QCOMPARE(awaitQuestion(user).number, 1);
        clickSlot(user, 0);
        QVERIFY(user.read("quiz-verdict").startsWith("✓"));
        QCOMPARE(user.read("quiz-score"), "0 of 1 right");

        awaitQuestion(user);
        const QString caption = user.step();
        QCOMPARE(user.read("quiz-verdict"), "The answer: " + caption);
        QCOMPARE(user.read("quiz-score"), "0 of 1 right, 1 revealed");
        QCOMPARE(user.puzzle().draft().fields, fields);

        user.clickButton("End the quiz");
        QCOMPARE(user.read("quiz-prompt"), "");
        QVERIFY(!user.watchToEnd().isEmpty());
    }

    void aMethodWithoutGuessesIsNotStopped() {
        User user("balls");
        user.press(Qt::Key_F6, Qt::ControlModifier);
        user.pick("method", "Table, bottom up");
        user.press(Qt::Key_F6);
        user.tab().runner().playback().setSpeedNumber(Playback::speeds.size());
        QVERIFY(user.read("quiz-prompt").contains("never guesses"));
        User::waitUntil([&] { return user.tab().runner().state() == Runner::State::Answered; });
    }

    void aGuessOffTheBoardIsNotAsked() {
        User user("balls");
        user.fillIn("piles", "20"); // the strip begins at 20, and the first move leads to 19
        beginQuiz(user);
        user.tab().runner().playback().setSpeedNumber(5);
        User::waitUntil([&] { return user.tab().runner().playback().position() >= 2; });
        QVERIFY(user.read("quiz-verdict").contains("no place"));
    }
};

const bool added = testing::addSuite<LessonTest>("lesson");

} // namespace puzzlebench::lesson_test

#include "lesson_test.moc"
