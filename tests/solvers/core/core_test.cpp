#include "solvers/core/run/parallel.h"
#include "solvers/files/saving.h"
#include "solvers/files/text_source.h"
#include "solvers/tracing/step_log.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QDirIterator>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>

#include <csignal>
#include <thread>

namespace puzzlebench::core_test {

using namespace testing;

namespace {

constexpr Phrase anyStep{StepKind::Note, "{1} and {2:cell}"};

constexpr Phrase guessStep{StepKind::Guess, "{1}"};

/// Takes random steps through a monitor into the log, and returns every frame on the way.
std::vector<Frame> wander(StepLog& log, int steps) {
    QRandomGenerator random(3);
    std::vector<Frame> frames{{.board = Board(8)}};
    const Observer observer{.step = [&](const Frame& frame, std::span<const Change> changes) {
        log.append(frame, changes, {});
        frames.push_back(frame);
    }};
    Monitor monitor(Board(8), {.goal = Goal::Answer}, observer);
    log.allow(steps);
    for (int step = 0; step < steps; ++step) {
        const int slot = random.bounded(8);
        monitor.set(slot, static_cast<Value>(random.generate64()) >> random.bounded(64));
        if (step % 7 == 0)
            monitor.addFound(BigInt(1) << random.bounded(step % 700 == 0 ? 200 : 3));
        monitor.addStates(random.bounded(3));
        monitor.addMerges(random.bounded(2));
        Branching branching(monitor, 2);
        for (int tried = step % 3000 == 5 ? 2 : 0; tried > 0; --tried)
            branching.next();
        monitor.step(step % 11 == 0 ? guessStep : anyStep, slot - 1, {step, -slot});
    }
    return frames;
}

} // namespace

class CoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bigNumbersTakeAndGive64Bits() {
        constexpr long long least = std::numeric_limits<long long>::min();
        constexpr unsigned long long most = std::numeric_limits<unsigned long long>::max();
        QCOMPARE(toText(fromMagnitude(most, true)), "-18446744073709551615");
        QCOMPARE(toText(BigInt(most) * most + least), "340282366920938463417257747247494332417");
        QCOMPARE(toUint64(BigInt(most)), most);
        for (const long long number : {least, least + 1, -1LL, 0LL, 1LL << 40, -(least + 1)}) {
            QVERIFY(fitsInt64(BigInt(number)) && BigInt(number) == number);
            QCOMPARE(toInt64(BigInt(number)), number);
        }
        QVERIFY(!fitsInt64(BigInt(least) - 1) && !fitsInt64(-BigInt(least)));
    }

    void theLogRebuildsAnyMoment() {
        StepLog log(Board(8));
        const std::vector<Frame> frames = wander(log, 10'000);
        const auto isMoment = [&](const Frame& frame, std::int64_t step) {
            const Frame& taken = frames[step];
            return frame.board == taken.board && frame.counters == taken.counters &&
                   frame.found == taken.found && frame.step.values == taken.step.values &&
                   frame.step.phrase == taken.step.phrase && frame.step.focus == taken.step.focus;
        };
        for (const int step : {10'000, 0, 1, 4096, 777})
            QVERIFY(isMoment(log.frameAt(step), step));
        std::int64_t next = 50;
        log.replay(50, 9000,
                   [&](const Frame& frame, std::span<const Change>) { return isMoment(frame, next++); });
        QCOMPARE(next, 9001);
    }

    void theLogFindsLandmarksEitherWay() {
        StepLog log(Board(8));
        wander(log, 10'000);
        QCOMPARE(log.findAfter(1, Landmark::Guess), 12);
        QCOMPARE(log.findBefore(12, Landmark::Guess), 1);
        QCOMPARE(log.findAfter(6, Landmark::Backtrack), 3006);
        QCOMPARE(log.findBefore(9006, Landmark::Backtrack), 6006);
        QCOMPARE(log.findAfter(8, Landmark::Solution), 15);
        QVERIFY(!log.findAfter(9006, Landmark::Backtrack) && !log.findBefore(1, Landmark::Solution));
    }

    void aFullLogDropsItsOldestSteps() {
        StepLog log(Board(8), 1);
        const std::vector<Frame> frames = wander(log, 60'000);
        const Frame oldest = log.frameAt(0);
        QVERIFY(oldest.counters.steps > 30'000);
        QCOMPARE(oldest.counters.steps, log.oldest());
        QCOMPARE(oldest.board, frames[oldest.counters.steps].board);
    }

    void longStepsAreCompressed() {
        constexpr int steps = 50'000;
        const auto boardAt = [](Value step) { return Board(8, step << 40); };
        StepLog log(boardAt(0));
        const Observer observer{.step = [&](const Frame& frame, std::span<const Change> changes) {
            log.append(frame, changes, {});
        }};
        Monitor monitor(boardAt(0), {.goal = Goal::Answer}, observer);
        log.allow(steps);
        for (int step = 1; step <= steps; ++step) {
            for (int slot = 0; slot < 8; ++slot)
                monitor.set(slot, boardAt(step)[slot]);
            monitor.step(anyStep);
        }
        QVERIFY(log.bytes() / steps * 5'000'000 < StepLog::defaultBytes);
        for (const int step : {1, 12'345, steps})
            QCOMPARE(log.frameAt(step).board, boardAt(step));
    }

    void aReplayKeepsNoOtherThreadWaiting() {
        StepLog log(Board(8));
        wander(log, 10);
        std::int64_t seen = 0;
        log.replay(1, 1, [&](const Frame&, std::span<const Change>) {
            std::thread([&] { seen = log.size(); }).join();
            return true;
        });
        QCOMPARE(seen, 10);
    }

    void aPausedMethodGoesOnOnlyToStop() {
        StepLog log({});
        std::jthread([&](const std::stop_token& stop) { log.append({}, {}, stop); }).request_stop();
        QCOMPARE(log.size(), 0);
    }

    void budgetsStopARunAndSayWhich() {
        Monitor monitor({}, {.goal = Goal::Answer, .budget = {.seconds = -1, .bytes = 1 << 20}});
        monitor.requireMemory(1 << 20);
        QVERIFY_THROWS_EXCEPTION(Stopped, monitor.requireMemory(2 << 20));
        QVERIFY_THROWS_EXCEPTION(Stopped, monitor.work());
    }

    void partsAddUpOnAnyNumberOfThreads() {
        const std::vector<double> sizes(100, 1);
        for (const int threads : {1, 2, 7}) {
            Monitor whole({}, {.goal = Goal::Count, .budget = {.threads = threads}});
            runParts(whole, sizes, [](std::size_t part, int, Monitor& monitor) {
                monitor.addFound(part);
                monitor.addStates(2);
            });
            QCOMPARE(toText(whole.frame().found), "4950");
            QCOMPARE(whole.frame().counters.states, 200);
            QCOMPARE(whole.frame().counters.share, 1.0);
        }
    }

    void aStopOrAFailingPartEndsAllParts() {
        std::stop_source stop;
        const Observer observer{.stop = stop.get_token()};
        const std::vector<double> sizes(2, 1);
        const auto run = [&](const std::function<void(Monitor&)>& second) {
            Monitor whole({}, {.goal = Goal::Count, .budget = {.bytes = 1, .threads = 2}}, observer);
            runParts(whole, sizes, [&](std::size_t part, int, Monitor& monitor) {
                if (part == 1)
                    second(monitor);
                while (true)
                    monitor.work();
            });
        };
        QVERIFY_THROWS_EXCEPTION(Stopped, run([](Monitor& monitor) { monitor.requireMemory(2); }));
        QVERIFY_THROWS_EXCEPTION(Stopped, run([&](Monitor&) { stop.request_stop(); }));
    }

    void numbersAreWordedForPeople() {
        QCOMPARE(timeLeft(100, 0.25), "about 5 min");
        QCOMPARE(grouped(-123'456), "-123,456");
        QCOMPARE(brief(BigInt("12345678901234"), 9), "1.23 × 10¹³");
        QCOMPARE(brief(BigInt("3939529856"), 9), "3.94 × 10⁹");
        QCOMPARE(brief(BigInt("9996000000"), 9), "1.00 × 10¹⁰");
        QCOMPARE(make("sudoku")->caption({&anyStep, noSlot, {1234, 10}}), "1,234 and r2c2");
        for (const char* spoilt : {"a {9}", "a {}", "a {1", "a {"}) {
            const Phrase phrase{StepKind::Note, spoilt};
            QCOMPARE(make("sudoku")->caption({&phrase}), QString(spoilt));
        }
    }

    void aLongLineComesInPiecesWithItsWordsWhole() {
        constexpr int words = 400'000;
        QByteArray text = QByteArray("123456 ").repeated(words) + "\nend";
        QBuffer buffer(&text);
        buffer.open(QIODevice::ReadOnly);
        TextSource source(buffer);
        qsizetype whole = 0;
        while (source.peek()->number == 1) {
            const Line piece = *source.next();
            whole += piece.words().count(u"123456");
        }
        QCOMPARE(whole, words);
        QCOMPARE(source.peek()->number, 2);
    }

    void everyCountHasItsSingular() {
        static const QRegularExpression count("tr\\(\\s*\"(%Ln [^\"]*)\"");
        const QString english = QString::fromUtf8(contentOf(PUZZLEBENCH_SOURCE "/resources/english.ts"));
        for (const char* top : {"/solvers", "/ui", "/app"})
            for (QDirIterator files(QString(PUZZLEBENCH_SOURCE) + top, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();)
                for (const auto& match : count.globalMatch(QString::fromUtf8(contentOf(files.next()))))
                    QVERIFY2(english.contains("<source>" + match.captured(1) + '<'),
                             qPrintable(match.captured(1)));
        QCOMPARE(Tr::tr("%Ln solutions", nullptr, 1), "1 solution");
        QCOMPARE(Tr::tr("%Ln solutions", nullptr, 7'000'000'001), "7,000,000,001 solutions");
    }

    void aSaveThatRunsOutOfRoomLeavesTheOldFile() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("kept.puzzle"));
        saveBytes(file.fileName(), "old");
        {
            rlimit before{};
            getrlimit(RLIMIT_FSIZE, &before);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &before); });
            const rlimit tiny{16, before.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tiny);
            QVERIFY_THROWS_EXCEPTION(InputError, saveBytes(file.fileName(), QByteArray(100, 'x')));
            QString message;
            try {
                savePieces(file.fileName(), [](const ByteSink& sink) {
                    for (int piece = 0; piece < 10'000; ++piece)
                        sink("one of many solutions\n");
                });
            } catch (const InputError& error) {
                message = error.message();
            }
            QVERIFY(message.endsWith(qt_error_string(EFBIG)));
        }
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }

    void runsThatShareAPoolStayInsideItTogether() {
        MemoryPool pool(100 << 20);
        const Budget budget{.bytes = pool.size(), .pool = &pool};
        const RunControl second(budget);
        {
            const RunControl first(budget);
            first.requireMemory(70 << 20);
            RunControl(first.budgetLeft()).requireMemory(80 << 20); // a run inside it shares its claim
            QCOMPARE(second.memoryAvailable(), 20 << 20);
            QVERIFY_THROWS_EXCEPTION(MemoryLimit, second.requireMemory(30 << 20));
        }
        second.requireMemory(100 << 20);
        QCOMPARE(pool.claimed(), pool.size());
    }

    void theBestBoardSurvivesAStop() {
        std::stop_source stop;
        const auto climb = [&](const Puzzle&, Monitor& monitor) -> Finding {
            for (const Value score : {3, 8, 5}) {
                monitor.set(0, score);
                monitor.score(score);
            }
            stop.request_stop();
            while (true)
                monitor.work();
        };
        const Outcome outcome =
            solveBy({.run = climb}, *make("stamps"), {.goal = Goal::Best}, {.stop = stop.get_token()});
        QVERIFY(outcome.cutShort && outcome.bestScore == 8);
        QCOMPARE(outcome.board.front(), 8);
    }

    void limitsCountCharacters() {
        const QString name = QString::fromUcs4(U"😀").repeated(200);
        QCOMPARE(refusalOf("lots", {{"quotas", QJsonArray{1}}, {"names", QJsonArray{name}}}), "");
        QVERIFY(refusalOf("lots", {{"quotas", QJsonArray{1}}, {"names", QJsonArray{name + 'x'}}})
                    .contains("limit"));
        QVERIFY(quoted(QString('x' + name)).isValidUtf16());
    }
};

const bool added = testing::addSuite<CoreTest>("core");

} // namespace puzzlebench::core_test

#include "core_test.moc"
