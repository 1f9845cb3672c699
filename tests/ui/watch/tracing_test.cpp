#include "solvers/catalogue.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/support/watchable_rows.h"
#include "tests/ui_support/user.h"
#include "ui/shell/tab_layout.h"
#include "ui/watch/code/pseudocode_pane.h"
#include "ui/watch/tree/diagram_pane.h"
#include "ui/watch/tree/diagram_view.h"
#include "ui/watch/tree/layers_diagram.h"
#include "ui/watch/tree/trace.h"
#include "ui/watch/tree/tree_diagram.h"

#include <QSvgRenderer>

namespace puzzlebench::tracing_test {

using namespace testing;
using namespace tracing;

namespace {

/// The first steps of a run.
std::shared_ptr<StepLog> record(const Puzzle& puzzle, const Method& method, std::int64_t mostSteps) {
    auto log = std::make_shared<StepLog>(puzzle.start());
    log->allow(mostSteps);
    std::stop_source stop;
    try {
        solve(puzzle, {.method = method.name},
              {.stop = stop.get_token(), .step = [&](const Frame& frame, std::span<const Change> changes) {
                   log->append(frame, changes, stop.get_token());
                   if (frame.counters.steps == mostSteps)
                       stop.request_stop();
               }});
    } catch (const Stopped&) {
        return log;
    }
    return log;
}

bool labelsOverlap(const Diagram& diagram) {
    std::vector<QRectF> rects;
    for (const Diagram::Label& label : diagram.labels())
        rects.push_back(inset(label.rect, 0.01));
    std::ranges::sort(rects, {}, &QRectF::left);
    for (auto one = rects.begin(); one != rects.end(); ++one)
        for (auto other = one + 1; other != rects.end() && other->left() < one->right(); ++other)
            if (one->intersects(*other))
                return true;
    return false;
}

/// Where a diagram disagrees with the counters of its moment; empty if nowhere.
QString faultOf(const Diagram& diagram, const Counters& now) {
    if (labelsOverlap(diagram))
        return "labels overlap";
    if (const auto* layers = dynamic_cast<const LayersDiagram*>(&diagram)) {
        const Layer layer = diagram.current() < 0 ? Layer() : layers->rows()[diagram.current()];
        return layer.statesBefore + layer.states == now.states ? "" : "wrong states";
    }
    const Outline& outline = dynamic_cast<const TreeDiagram&>(diagram).outline();
    for (const Item& item : outline.items)
        if (item.parent >= 0 && item.label.isEmpty())
            return "a guess has no label";
    const Item& current = outline.items[outline.current];
    // A choice adds to the depth a little before its first guess.
    const auto phases =
        std::ranges::count_if(outline.items, [](const Item& item) { return item.onPath && item.node.phase; });
    const bool deepEnough = current.level - phases == now.depth || current.node.first != now.steps;
    return current.onPath && deepEnough && current.level - phases <= now.depth ? "" : "wrong path";
}

DiagramPtr shown(User& user) {
    const Tracer& tracer = user.tab().diagramPane().tracer();
    User::waitUntil([&] { return tracer.isUpToDate(); });
    QCoreApplication::processEvents();
    return tracer.diagram();
}

std::vector<Item> itemsShown(User& user) {
    return dynamic_cast<const TreeDiagram&>(*shown(user)).outline().items;
}

std::int64_t position(User& user) {
    return user.tab().runner().playback().position();
}

void watchBy(User& user, const QString& method) {
    user.pick("method", user.tab().kind().method(method).title);
    user.beginWatching();
    user.watchToEnd();
    shown(user);
}

QPoint pixelOfSpot(User& user, std::ptrdiff_t spot) {
    const DiagramPtr diagram = shown(user);
    return user.tab().diagramPane().view().toPixels(diagram->spots()[spot].rect).center().toPoint();
}

} // namespace

class TracingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMethodsDiagramAgreesWithItsCounters_data() { testing::addWatchableRows(); }
    void everyMethodsDiagramAgreesWithItsCounters() {
        QFETCH(const QString, id);
        QFETCH(const QString, name);
        const PuzzlePtr puzzle = make(id);
        const Method& method = puzzle->kind().method(name);
        const auto log = record(*puzzle, method, 600);
        const std::int64_t end = log->size();
        Trace trace(puzzle, method, log);
        const DiagramPtr unfolded = trace.diagramAt(end, {.folds = {{0, true}}});
        const Counters counters = log->frameAt(end).counters;
        QCOMPARE(unfolded != nullptr, counters.guesses > 0 || counters.states > 0);
        QCOMPARE(unfolded && unfolded->isTree(), counters.guesses > 0);
        if (!unfolded)
            return;
        QVERIFY(!labelsOverlap(*unfolded));
        for (std::int64_t moment = end; moment >= 0; moment -= 1 + end / 7)
            QCOMPARE(faultOf(*trace.diagramAt(moment), log->frameAt(moment).counters), "");
    }

    void clickingANodeShowsItsBoardAndKeepsWhatCameAfter() {
        User user("stamps");
        QVERIFY(!user.tab().diagramPane().isVisible());
        watchBy(user, "flood");
        QVERIFY(user.tab().diagramPane().isVisible());
        user.clickButton("Show all of it (0)");
        const std::vector<Item> before = itemsShown(user);
        const auto folded = std::ranges::find(before, Item::Form::Folded, &Item::form);
        QVERIFY(folded != before.end());
        DiagramView& view = user.tab().diagramPane().view();
        const QPoint pixel = pixelOfSpot(user, folded - before.begin());
        QTest::mouseClick(&view, Qt::LeftButton, {}, pixel);
        QCOMPARE(position(user), folded->moment);
        QCOMPARE(user.scene().board, user.tab().runner().playback().log()->frameAt(folded->moment).board);
        const std::vector<Item> after = itemsShown(user);
        QCOMPARE(after[shown(user)->current()].node.first, folded->node.first);
        QVERIFY(after.size() > before.size() && after.back().ahead);

        QTest::mouseDClick(&view, Qt::LeftButton, {}, pixel);
        QVERIFY(itemsShown(user).size() > after.size());
        user.press(Qt::Key_Escape);
        QVERIFY(!user.tab().diagramPane().isVisible());
    }

    void theKeysWalkFoldAndZoom() {
        User user("stamps");
        watchBy(user, "flood");
        DiagramView& view = user.tab().diagramPane().view();
        view.setFocus();
        const auto labelAfter = [&](int key) {
            user.press(key);
            return itemsShown(user)[shown(user)->current()].label;
        };
        QCOMPARE(labelAfter(Qt::Key_Home), "");
        const QString first = labelAfter(Qt::Key_Down);
        QVERIFY(labelAfter(Qt::Key_Right) != first);
        QCOMPARE(labelAfter(Qt::Key_Left), first);
        QCOMPARE(labelAfter(Qt::Key_Up), "");
        QCOMPARE(position(user), 0);

        const std::size_t folded = itemsShown(user).size();
        user.press(Qt::Key_Space);
        QVERIFY(itemsShown(user).size() > 10 * folded);
        const QRectF unit = view.toPixels({0, 0, 1, 1});
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(view.toPixels({0, 0, 1, 1}).left() < unit.left());
        user.press(Qt::Key_Plus);
        QVERIFY(view.toPixels({0, 0, 1, 1}).width() > unit.width());
        user.press(Qt::Key_0);
        QVERIFY(QRectF(view.rect()).contains(view.toPixels({{}, shown(user)->extent()})));
        user.clickButton("Fold finished subtrees");
        QCOMPARE(itemsShown(user).size(), folded);
    }

    void draggingPansWithoutSeeking() {
        User user("stamps");
        watchBy(user, "flood");
        user.clickButton("Unfold all subtrees");
        const QPoint root = pixelOfSpot(user, 0);
        const std::int64_t end = position(user);
        DiagramView& view = user.tab().diagramPane().view();
        QTest::mousePress(&view, Qt::LeftButton, {}, root);
        QTest::mouseMove(&view, root + QPoint(40, 0));
        QTest::mouseRelease(&view, Qt::LeftButton, {}, root + QPoint(40, 0));
        QCOMPARE(pixelOfSpot(user, 0), root + QPoint(40, 0));
        QCOMPARE(position(user), end);
    }

    void aTableShowsItsLayersAndAPlainLoopNothing() {
        User user("pyramid");
        watchBy(user, "sweep");
        QVERIFY(!shown(user)->isTree());
        user.clickButton("Show all of it (0)");
        QTest::mouseClick(&user.tab().diagramPane().view(), Qt::LeftButton, {}, pixelOfSpot(user, 2));
        QCOMPARE(shown(user)->current(), 2);
        watchBy(user, "hooks");
        QVERIFY(!shown(user) && !user.tab().diagramPane().isVisible());
    }

    void theLineOfTheStepIsLit() {
        User user("stamps");
        user.beginWatching();
        QVERIFY(user.tab().pseudocodePane().isVisible());
        QCOMPARE(user.tab().pseudocodePane().litLine(), "");
        const QStringList lines = QString(user.tab().runner().method().pseudocode).split('\n');
        for (int step = 0; step < 12; ++step) {
            user.step();
            QCOMPARE(user.tab().pseudocodePane().litLine(),
                     lines[user.scene().step.phrase->line - 1].trimmed());
        }
    }

    void thePaneCanBeEnlargedHiddenAndBroughtBack() {
        User user("stamps");
        user.beginWatching();
        shown(user);
        const DiagramPane& pane = user.tab().diagramPane();
        const int width = pane.width();
        user.clickButton("Enlarge this pane");
        QVERIFY(pane.width() > width);
        user.clickButton("hide-tree");
        QVERIFY(!pane.isVisible() && !user.read("headline").isEmpty());
        user.chooseMenu({"View", "Search Tree or Layers"});
        QVERIFY(pane.isVisible());
    }

    void thePanesLeaveTheBoardItsRoom() {
        const int least = 440;
        for (int width = 1024; width < 2600; width += 37)
            for (const int choice : {0, 1, 2, 3}) {
                const TabLayout places({width, 580}, choice & 1,
                                       {true, choice >= 2, [](int) { return 200; }});
                QVERIFY(places.board.width() >= least && places.board.height() == 580);
                QVERIFY(places.diagram.width() >= 260 && places.diagram.height() >= 220);
                QRegion covered;
                for (const QRect& part : {places.table, places.rules, places.board, places.answer,
                                          places.diagram, places.words}) {
                    QVERIFY(!covered.intersects(part));
                    covered += part;
                }
                QCOMPARE(covered, QRegion(0, 0, width, 580));
            }
    }

    void theTreeIsExportedWithAllItsLabels() {
        User user("stamps");
        watchBy(user, "flood");
        user.clickButton("Unfold all subtrees");
        const DiagramPtr diagram = shown(user);
        const auto exported = [&](const QString& name) {
            const QString path = user.pathFor("tree." + name.toLower());
            user.answerNext(path);
            user.chooseMenu({"File", "Export", "Search Tree as " + name});
            User::waitUntil([&] { return !user.window().exports().isExporting(); });
            return contentOf(path);
        };
        const QByteArray svg = exported("SVG");
        QVERIFY(QSvgRenderer(svg).isValid());
        QVERIFY(svg.count("<text") >= std::ssize(diagram->labels()));
        QVERIFY(exported("PDF").startsWith("%PDF"));
    }
};

const bool added = testing::addSuite<TracingTest>("tracing");

} // namespace puzzlebench::tracing_test

#include "tracing_test.moc"
