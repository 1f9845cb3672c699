#include "solvers/catalogue.h"
#include "solvers/puzzles/tiles/model/puzzle.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/watch/code/pseudocode_pane.h"
#include "ui/watch/film/slide_show.h"
#include "ui/watch/present/presentation.h"
#include "ui/watch/quiz/quiz.h"
#include "ui/watch/race/race_window.h"
#include "ui/watch/tree/diagram_pane.h"
#include "ui/watch/tree/diagram_view.h"
#include "ui/watch/tree/tree_diagram.h"

#include <QApplication>
#include <QBuffer>
#include <QCheckBox>
#include <QComboBox>
#include <QImageReader>
#include <QLabel>
#include <QTest>

namespace puzzlebench::lecture_test {

using namespace testing;

namespace {

using tracing::Item;

void seek(User& user, std::int64_t step) {
    Playback& playback = user.tab().runner().playback();
    playback.seek(step);
    User::waitUntil([&] { return playback.position() == step; });
}

const tracing::TreeDiagram& treeOnShow(User& user) {
    const tracing::Tracer& tracer = user.tab().diagramPane().tracer();
    User::waitUntil([&] { return tracer.isUpToDate() && tracer.diagram(); });
    return dynamic_cast<const tracing::TreeDiagram&>(*tracer.diagram());
}

QStringList choicesIn(const QWidget& within, const char* name) {
    const auto* list = within.findChild<QComboBox*>(name);
    QStringList texts;
    for (int row = 0; row < list->count() && list->isVisible(); ++row)
        texts.append(list->itemText(row));
    return texts;
}

void watchWhole(User& user, const QString& method) {
    user.pick("method", method);
    user.beginWatching();
    User::waitUntil([&] { return user.tab().runner().playback().isComplete(); });
}

} // namespace

class LectureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noAnswerShowsBeforeItIsAskedFor() {
        User user("tiles");
        for (const Kind* kind : catalogue()) {
            const QByteArray answer = answerOf(*make(kind->id));
            const QString written = answer.toLongLong() > 0 ? grouped(answer.toLongLong()) : answer;
            PuzzleTab& tab = user.window().showTab(*kind);
            QString shown = kind->rules;
            for (const Method& method : kind->methods)
                shown += method.description;
            for (const QLabel* label : tab.findChildren<QLabel*>())
                shown += label->isVisible() ? label->text() : "";
            QVERIFY2(answer.size() == 1 || !shown.contains(written), qPrintable(kind->id));
        }
        user.chooseMenu({"Puzzle", "Tiles"});
        user.clickButton("About this example");
        QVERIFY(user.read("note").contains("732"));
        user.chooseMenu({"Puzzle", "Pyramid"});
        user.solve();
        QVERIFY(user.read("note").contains("768"));
    }

    void aClickerDrivesThePresentation() {
        User user("bottles");
        user.press(Qt::Key_F5, Qt::ShiftModifier);
        const QPointer presentation(user.window().findChild<Presentation*>());
        const Playback& playback = user.tab().runner().playback();
        const auto lane = [&] { return presentation->slide().lanes.front(); };
        const auto press = [&](Qt::Key key, std::int64_t step) {
            QTest::keyClick(presentation, key);
            User::waitUntil([&] { return playback.position() == step; });
        };
        QVERIFY(presentation->isFullScreen());
        QCOMPARE(lane().caption, user.tab().kind().rules);
        press(Qt::Key_PageDown, 1);
        press(Qt::Key_PageDown, 2);
        const Slide slide = presentation->slide();
        QCOMPARE(slide.code.lines()[slide.code.lineOf(lane().scene.step) - 1].trimmed(),
                 "swap(shelf[place], shelf[home]);");
        press(Qt::Key_PageUp, 1);
        QVERIFY(lane().caption.startsWith("Place 1 holds bottle 3"));
        press(Qt::Key_C, 1);
        QVERIFY(!presentation->slide().code.program());
        press(Qt::Key_B, 1);
        QCOMPARE(presentation->grab().toImage().pixelColor(300, 300), QColor(Qt::black));
        press(Qt::Key_PageDown, 1); // it only brings the picture back

        User::waitUntil([&] { return playback.isComplete(); });
        while (!playback.atEnd())
            press(Qt::Key_PageDown, playback.position() + 1);
        QVERIFY(!lane().captionIsAnswer);
        QTest::keyClick(presentation, Qt::Key_PageDown);
        User::waitUntil([&] { return lane().captionIsAnswer; });
        QCOMPARE(lane().caption, "Fewest swaps: 3");
        QTest::keyClick(presentation, Qt::Key_Escape);
        QVERIFY(!presentation || !presentation->isVisible());
    }

    void theRunningLineOfTheProgramIsLit() {
        User user("candles");
        user.beginWatching();
        user.clickButton("Code");
        seek(user, 2);
        QCOMPARE(user.tab().pseudocodePane().litCode(), "sum += ++last;");
        user.answerNext(user.pathFor("window.cpp"));
        user.clickButton("save-program");
        QVERIFY(contentOf(user.pathFor("window.cpp")).contains("      sum += ++last;\n"));
    }

    void twoHalvesTeachesItsJoin() {
        User user("tiles");
        watchWhole(user, "Two halves");
        QCOMPARE(choicesIn(user.tab(), "phase"),
                 QStringList({"The top half", "The bottom half", "The join", "Equal tiles"}));
        user.press(Qt::Key_F10);
        user.press(Qt::Key_F10);
        user.step();
        const tracing::Outline& outline = treeOnShow(user).outline();
        QVERIFY(outline.isForest && outline.items.front().children.size() == 1);
        QCOMPARE(outline.items[1].label, "The bottom half");
        user.press(Qt::Key_F10);
        QVERIFY(user.read("caption").startsWith("Join them"));
        QVERIFY(user.step().contains("equal tiles"));
        user.press(Qt::Key_F12);
        QCOMPARE(user.read("Pictures so far") + ' ' + user.read("Each counts as") + ' ' +
                     user.read("Placements so far"),
                 "4 6 24");

        const auto& tiles = static_cast<const tiles::Tiles&>(user.puzzle());
        const tiles::LedgerSlots slots = tiles.ledger();
        QSet<int> used;
        for (const int half : {0, 1}) {
            const int row = static_cast<int>(user.scene().board[slots.litRow(half)]) - 1;
            for (const int tile :
                 tiles.tilesIn(user.scene().board[slots.entry(half, row, tiles::LedgerSlots::TileSet)], half))
                used.insert(tile);
        }
        QCOMPARE(used.size(), 12);
    }

    void ballsHasAGameTree() {
        User user("balls");
        watchWhole(user, "Minimax with a memo");
        const Playback& playback = user.tab().runner().playback();
        seek(user, playback.phases().back().step);
        QCOMPARE(treeOnShow(user).title(), "Game tree");
        QVERIFY(!treeOnShow(user).describe(treeOnShow(user).current()).contains("loses"));
        seek(user, playback.available() - 1);
        const tracing::TreeDiagram& tree = treeOnShow(user);
        QVERIFY(tree.describe(1).startsWith("Pile of 5") &&
                tree.describe(1).endsWith("The first player loses."));
        for (const Item& item : tree.outline().items)
            QVERIFY(item.node.ending != tracing::Ending::DeadEnd);
    }

    void theTreeShowsRejectedCandidatesOnRequest() {
        User user("pyramid");
        user.beginWatching();
        seek(user, 2);
        treeOnShow(user);
        user.clickButton("Show the rejected candidates");
        QStringList rejected;
        for (const Item& item : treeOnShow(user).outline().items)
            if (item.form == Item::Form::Rejected)
                rejected.append(item.label);
        QCOMPARE(rejected, QStringList({"5", "6", "7", "8", "9"})); // five blocks lie under r2c1
    }

    void treesFitTheirPane() {
        User user("tiles");
        for (const char* id :
             {"tiles", "sudoku", "stamps", "pyramid", "equations", "groups", "lots", "balls"}) {
            user.window().showTab(kindNamed(catalogue(), id));
            user.beginWatching();
            for (const int step : {20, 95}) {
                seek(user, step);
                const tracing::DiagramView& view = user.tab().diagramPane().view();
                const QRectF drawn = view.toPixels({QPointF(), treeOnShow(user).extent()});
                QVERIFY2(QRectF(view.rect()).contains(drawn), id);
            }
        }
    }

    void jumpsAndTheQuizAreOfferedOnlyWhereTheyMeanSomething() {
        User user("briquettes");
        QVERIFY(!user.tab().quiz().isOffered());
        watchWhole(user, "Closed formula");
        QCOMPARE(choicesIn(user.tab(), "landmark") + choicesIn(user.tab(), "phase"), QStringList());
        user.chooseMenu({"Puzzle", "Bottles"});
        watchWhole(user, "Swap each bottle home");
        QCOMPARE(choicesIn(user.tab(), "landmark"), QStringList{"Solution"});
        user.chooseMenu({"Puzzle", "Lots"});
        QVERIFY(user.tab().quiz().isOffered());
        watchWhole(user, "Country by country");
        QCOMPARE(choicesIn(user.tab(), "landmark"), QStringList({"Guess", "Backtrack", "Solution"}));
    }

    void pruningBeatsBruteForceAndShowsItsResult() {
        User user("pyramid");
        user.fillIn("levels", "3");
        user.press(Qt::Key_F6, Qt::ShiftModifier);
        auto& window = *user.window().findChild<RaceWindow*>();
        Race& race = window.race();
        QCOMPARE(race.method(1).name, "brute");
        race.playback().seek(500);
        User::waitUntil([&] { return race.hasFinished(0); });
        QCOMPARE(window.findChild<QLabel*>("left-caption")->text(), "Stackings: 16");
        QVERIFY(!race.hasFinished(1) && race.scene(0).mode == Scene::Mode::Answer);
        User::clickButtonIn(window, "Slides");
        QTest::keyClick(window.findChild<QComboBox*>("slides-kind"), Qt::Key_End);
        QCOMPARE(QImage::fromData(user.saveFromDialog("race.png")).size(), QSize(1920, 1080));

        const SlideShow show =
            makeSlides({.puzzle = race.sharedPuzzle(), .method = "permute", .rival = "brute"});
        for (const Slide::Lane& lane : show.slides.back().lanes)
            QCOMPARE(lane.caption, "Stackings: 16");
        QVERIFY(show.omitted.contains("skips ahead") && !show.slides.end()[-2].lanes.back().captionIsAnswer);
    }

    void aRaceIsPresentedWithAClicker() {
        User user("pyramid");
        user.press(Qt::Key_F6, Qt::ShiftModifier);
        auto& window = *user.window().findChild<RaceWindow*>();
        User::clickButtonIn(window, "Present");
        auto& screen = *window.findChild<SlideScreen*>();
        QTest::keyClick(&screen, Qt::Key_Home);
        QTest::keyClick(&screen, Qt::Key_PageDown);
        User::waitUntil([&] { return window.race().frame(1).counters.steps == 1; });
        QCOMPARE(screen.slide().lanes.back().caption, window.race().caption(1));
    }

    void slidesOfALongRunAreUnbrokenExcerptsThatEndOnTheAnswer() {
        const SlideShow show =
            makeSlides({.puzzle = validate(Draft{&kindNamed(catalogue(), "tiles")}), .method = "halves"});
        const auto jumps = std::ranges::count_if(show.slides, [](const Slide& slide) {
            return slide.lanes.front().caption.contains("steps later");
        });
        QVERIFY(jumps >= 2 && jumps * 10 < std::ssize(show.slides));
        QCOMPARE(show.slides.back().lanes.front().caption, "Placements: 732");
    }

    void theEscapeThatClosesAListLeavesTheRunAlone() {
        User user("tiles");
        user.beginWatching();
        user.tab().findChild<QComboBox*>("method")->showPopup();
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Escape);
        QVERIFY(user.tab().runner().playback().isOpen());
    }

    void slidesHoldTheCodeAndTheTreeAndAreSlowEnoughToRead() {
        User user("lots");
        user.fillIn("quotas", "1, 1");
        user.fillIn("seats", "1");
        const SlideShow show = makeSlides({.puzzle = user.tab().workspace().puzzle(),
                                           .method = "enumerate",
                                           .code = tracing::CodeText::Form::Program,
                                           .withTree = true});
        QVERIFY(show.hasEveryStep && show.slides[1].code.program() && show.slides[1].diagram->moment() == 1);

        user.chooseMenu({"Teach", "Slides"});
        QTest::keyClick(user.window().findChild<QComboBox*>("slides-code"), Qt::Key_End);
        QTest::keyClick(user.window().findChild<QCheckBox*>("slides-tree"), Qt::Key_Space);
        QByteArray gif = user.saveFromDialog("lots.gif");
        QBuffer buffer(&gif);
        QImageReader reader(&buffer, "gif");
        qsizetype stills = 0;
        while (!reader.read().isNull())
            stills += reader.nextImageDelay() >= 1900 ? 1 : 0;
        QCOMPARE(stills, std::ssize(show.slides));

        user.chooseMenu({"Teach", "Slides"});
        QTest::keyClick(user.window().findChild<QComboBox*>("slides-kind"), Qt::Key_Down);
        QCOMPARE(user.saveFromDialog("lots.pdf").count("/Type /Page\n"), std::ssize(show.slides));
    }
};

const bool added = testing::addSuite<LectureTest>("lecture");

} // namespace puzzlebench::lecture_test

#include "lecture_test.moc"
