#include "solvers/catalogue.h"
#include "solvers/core/base/workers.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "ui/workspace/workspace.h"

#include <QTemporaryDir>
#include <QTest>

namespace puzzlebench::workspace_test {

using namespace testing;

namespace {

/// A workspace with a folder of its own, and no widget.
struct Bench {
    explicit Bench(const QString& id) : workspace(kindNamed(catalogue(), id), store) {}

    QJsonValue field(const QString& name) const { return workspace.puzzle()->draft().fields.value(name); }
    void setField(const QString& name, const QJsonValue& value) {
        workspace.setField(workspace.kind().field(name), value,
                           [this](const InputError& error) { refusal = error.message(); });
    }
    bool settles() const {
        return QTest::qWaitFor([this] { return !workspace.canStop(); }, 600'000);
    }

    QTemporaryDir folder;
    WorkStore store{folder.path()};
    Workspace workspace;
    QString refusal;
};

bool workersEnd() {
    return QTest::qWaitFor([] { return liveWorkers() == 0; }, 600'000);
}

QJsonArray fullSheet(int side) {
    return QJsonArray::fromStringList(QStringList(side, QString(side, '#')));
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyKindIsSolvedReviewedAndShown() {
        for (const Kind* kind : catalogue()) {
            Bench bench(kind->id);
            bench.workspace.solve();
            QVERIFY(bench.workspace.canStop());
            QVERIFY(bench.settles());
            QCOMPARE(bench.workspace.runner().outcome().answer, answerOf(*make(kind->id)));
            QCOMPARE(bench.workspace.scene().mode, Scene::Mode::Answer);
            QCOMPARE(bench.workspace.solutions().isOpen(), kind->lists());
            const auto& check = bench.workspace.review().check(); // a slow machine may give it up
            QVERIFY(!check || check->agreed);
        }
    }

    void stopEndsEveryJobThatKeepsItEnabled() {
        Bench bench("stamps");
        bench.workspace.edit({{"sheet", fullSheet(10)}, {"cut", 50}}, {});
        bench.workspace.setMethod("flood");
        bench.workspace.solve();
        const auto endless = [](RunControl& control) -> int {
            while (true)
                control.work();
        };
        bench.workspace.beginTask("Thinking").start(endless, [](int) { QFAIL("a stopped task has ended"); });
        QTRY_VERIFY(bench.workspace.runner().frame().counters.steps > 0);
        QCOMPARE(bench.workspace.scene().mode, Scene::Mode::Running);
        bench.workspace.stop();
        QVERIFY(!bench.workspace.canStop() && bench.workspace.doing().isEmpty());
        QCOMPARE(bench.workspace.scene().mode, Scene::Mode::Rest);
        QVERIFY(workersEnd());
    }

    void aWatchedRunFollowsPlaybackAndAnEditEndsIt() {
        Bench bench("tiles");
        bench.workspace.watch();
        bench.workspace.runner().playback().seek(40);
        QTRY_COMPARE(bench.workspace.runner().frame().counters.steps, 40);
        QCOMPARE(bench.workspace.scene().board, bench.workspace.runner().frame().board);
        bench.setField("rows", 2);
        QCOMPARE(bench.workspace.runner().state(), Runner::State::Idle);
        QVERIFY(workersEnd());
    }

    void aResultThatIsAlreadyOnItsWayIsDropped() {
        Job job;
        QStringList results;
        const auto keep = [&](const QString& result) { results.append(result); };
        job.start([](RunControl&) { return QString("earlier"); }, keep);
        while (liveWorkers() > 0) // without events, so its result waits in the queue
            std::this_thread::yield();
        job.start([](RunControl&) { return QString("later"); }, keep);
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(results, QStringList{"later"});
    }

    void severalSolutionsShowWhereTheyDiffer() {
        Bench bench("sudoku");
        bench.workspace.replace(
            make("sudoku", {{"box", QJsonArray{2, 2}}, {"grid", QJsonArray{".234", "3412", ".1.3", ".3.1"}}}),
            {});
        bench.workspace.solve();
        QVERIFY(bench.settles());
        std::vector<bool> differing(16);
        for (const int cell : {8, 10, 12, 14})
            differing[cell] = true;
        QVERIFY(bench.workspace.scene().differences == differing);
        bench.workspace.solutions().stepBy(1);
        QVERIFY(bench.workspace.solutions().number() == 2 &&
                bench.workspace.scene().differences == differing);
    }

    void undoStopsAtThePuzzlesStart() {
        Bench bench("stamps");
        Document& document = bench.workspace.document();
        bench.setField("cut", 3);
        bench.workspace.replace(make("stamps", {{"cut", 7}}), {"seven"});
        bench.setField("cut", 8);
        for (int press = 0; press < 3; ++press)
            document.undo();
        QCOMPARE(bench.field("cut"), 7);
        QVERIFY(!document.isModified());
        document.redo();
        bench.workspace.goBackTo(QString(bench.workspace.earlierWork().front().path));
        QCOMPARE(bench.field("cut"), 3);
        QVERIFY(document.isModified() && !document.canUndo());
        QCOMPARE(bench.workspace.earlierWork().size(), 1U);
        QCOMPARE(bench.workspace.earlierWork().front().name, "seven");
    }

    void editedWorkIsNeverPushedOutByLaterPuzzles() {
        Bench bench("briquettes");
        bench.setField("layers", 77);
        for (int layers = 1; layers <= WorkKeeper::mostUnedited + 5; ++layers)
            bench.workspace.replace(make("briquettes", {{"layers", layers}}), {});
        QCOMPARE(std::ssize(bench.workspace.earlierWork()), WorkKeeper::mostUnedited + 1);
        bench.workspace.goBackTo(QString(bench.workspace.earlierWork().back().path));
        QCOMPARE(bench.field("layers"), 77);
    }

    void aLargeEditRunsOnAWorkerAndSolveWaitsForIt() {
        Bench bench("bottles");
        bench.setField("bottles", 250'000);
        QVERIFY(bench.workspace.isEditing() && !bench.workspace.doing().isEmpty());
        QCOMPARE(bench.field("order").toArray().size(), 5);
        bench.workspace.solve();
        QVERIFY(bench.settles());
        QCOMPARE(bench.workspace.runner().puzzle()->draft().fields["order"].toArray().size(), 250'000);

        bench.setField("bottles", 0);
        QVERIFY(bench.settles());
        QVERIFY(bench.refusal.contains("limit"));
        bench.setField("bottles", 3);
        bench.workspace.stop();
        QVERIFY(workersEnd());
        QCOMPARE(bench.field("order").toArray().size(), 250'000);
    }

    void theHistoryIsBoundedByBytesAndDrawsOnTheSharedBudget() {
        struct Heavy : Puzzle {
            using Puzzle::Puzzle;
            Board start() const override { return {}; }
            QStringList rankMethods(Goal /*goal*/) const override { return {}; }
            std::int64_t bytes() const override {
                return std::min(Document::mostHistoryBytes, MemoryPool::shared().size() / 8) / 3;
            }
        };
        QVERIFY(workersEnd());
        const std::int64_t before = MemoryPool::shared().claimed();
        const Kind& kind = kindNamed(catalogue(), "briquettes");
        Document document(kind);
        const PuzzlePtr start = document.puzzle();
        for (int layers = 1; layers <= 10; ++layers)
            document.edit(std::make_shared<const Heavy>(Fields({&kind, {{"layers", layers}}})), {});
        QCOMPARE(MemoryPool::shared().claimed() - before, start->bytes() + 3 * document.puzzle()->bytes());
        document.undo();
        document.undo();
        QCOMPARE(document.puzzle()->draft().fields["layers"], 8);
        document.undo();
        QCOMPARE(document.puzzle(), start);
        QVERIFY(!document.isModified());
    }

    void whatOneTabHoldsAnotherCannotHave() {
        Bench bench("stamps");
        bench.workspace.setMethod("sweep");
        bench.workspace.edit({{"sheet", fullSheet(7)}, {"cut", 20}}, {});
        {
            MemoryClaim otherTab;
            otherTab.set(MemoryPool::shared().size());
            bench.workspace.solve();
            QVERIFY(bench.settles());
            QVERIFY2(bench.workspace.runner().failure().contains("other work"),
                     qPrintable(bench.workspace.runner().failure()));
        }
        bench.workspace.solve();
        QTRY_COMPARE_WITH_TIMEOUT(bench.workspace.runner().state(), Runner::State::Answered, 600'000);
    }

    void aTableIsSolvedByAJobOfTheWorkspace() {
        Bench bench("sudoku");
        const PuzzlePtr classic = make("sudoku");
        collection::Progress progress;
        const QByteArray lines = (classic->describe(classic->start()).toLatin1() + '\n').repeated(300);
        const collection::Loaded loaded = collection::Loader{catalogue()}.text(lines, progress);
        bench.workspace.openCollection(loaded, {.puzzle = loaded.first}, {.pasted = lines}, false);
        bench.workspace.collection()->solveAll(automaticMethod);
        QVERIFY(bench.workspace.canStop());
        QVERIFY(bench.settles());
        QCOMPARE(bench.workspace.collection()->table().answers().count(collection::Answer::State::Solved),
                 300);
    }
};

const bool added = testing::addSuite<WorkspaceTest>("workspace");

} // namespace puzzlebench::workspace_test

#include "workspace_test.moc"
