// Rules that hold for every puzzle. Each test function runs once for each kind in the catalogue.

#include "solvers/catalogue.h"
#include "solvers/core/examples.h"
#include "solvers/core/instances.h"
#include "solvers/files/document_format.h"
#include "solvers/files/reading.h"
#include "solvers/tracing/step_log.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QTest>

namespace puzzlebench::catalogue_test {

using namespace testing;

namespace {

const Kind& currentKind() {
    QFETCH_GLOBAL(const QString, id);
    return *findKind(catalogue(), id);
}

PuzzlePtr readBack(QByteArray text, const Kind* required) {
    QBuffer buffer(&text);
    buffer.open(QIODevice::ReadOnly);
    PuzzlePtr puzzle;
    readPuzzles(buffer, catalogue(), {.required = required},
                [&](const Entry& entry) { puzzle = validate(entry); });
    return puzzle;
}

} // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const Kind* kind : catalogue())
            QTest::newRow(qPrintable(kind->id)) << kind->id;
    }

    void isDescribed() {
        const Kind& kind = currentKind();
        QVERIFY(!kind.title.isEmpty() && !kind.heading.isEmpty() && !kind.rules.isEmpty());
        QVERIFY(kind.methods.size() >= 2);
        for (const Method& method : kind.methods)
            QVERIFY2(!method.title.isEmpty() && !method.description.isEmpty(), qPrintable(method.name));
        for (const Field& field : kind.fields)
            QVERIFY2(!field.help.isEmpty(), qPrintable(field.name));
        QCOMPARE(make(kind.id)->rankMethods(Goal::Answer).size(), std::ssize(kind.methods));
    }

    void examplesBeginWithTheClassicAndAreAnswered() {
        const auto examples = examplesOf(currentKind());
        QVERIFY(examples.size() >= 4);
        QCOMPARE(examples.front().draft.fields, make(currentKind().id)->draft().fields);
        for (const Example& example : examples) {
            QVERIFY(!example.title.isEmpty() && !example.note.isEmpty());
            QVERIFY2(!answerOf(*validate(example.draft)).isEmpty(), qPrintable(example.title));
        }
    }

    void savedPuzzlesLoadWhole() {
        for (const Example& example : examplesOf(currentKind()))
            for (const Spacing spacing : {Spacing::OneLine, Spacing::LinePerField})
                QCOMPARE(readBack(writeDocument(example.draft, spacing), nullptr)->draft().fields,
                         example.draft.fields);
    }

    void everyFieldRefusesNonsenseByName() {
        for (const Field& field : currentKind().fields) {
            const QString refusal =
                refusalOf(currentKind().id, {{field.name, QJsonObject{{"what", "ever"}}}});
            QVERIFY2(refusal.startsWith(field.name + ':'), qPrintable(field.name + " gave " + refusal));
            if (field.type == Field::Type::Integer && field.role != Field::Role::FormOnly)
                QVERIFY(refusalOf(currentKind().id, {{field.name, field.most + 1}}).contains("limit"));
        }
    }

    void methodsAgreeOnTheClassic() {
        const PuzzlePtr classic = make(currentKind().id);
        QCOMPARE(disagreementOn(*classic), "");
        const Outcome outcome = solve(*classic);
        QVERIFY(verify(*classic, {}, outcome) != outcome.method);
    }

    void aWrongAnswerFailsVerification() {
        const PuzzlePtr classic = make(currentKind().id);
        Outcome outcome = solve(*classic);
        outcome.answer += '0';
        QVERIFY_THROWS_EXCEPTION(Disagreement, verify(*classic, {}, outcome));
    }

    void replayedStepsEndOnTheAnswer() {
        const PuzzlePtr classic = make(currentKind().id);
        for (const Method& method : currentKind().methods) {
            if (!method.watchable || method.bruteForce)
                continue;
            StepLog log(classic->start());
            log.allow(std::numeric_limits<std::int64_t>::max());
            Board last;
            const auto record = [&](const Frame& frame, std::span<const Change> changes) {
                log.append(frame, changes, {});
                last = frame.board;
            };
            const Outcome watched = solve(*classic, {.method = method.name}, {.step = record});
            const Outcome solved = solve(*classic, {.method = method.name});
            const Frame end = log.frameAt(log.size());
            QCOMPARE(watched.answer, solved.answer);
            QVERIFY(end.counters == solved.counters);
            QVERIFY(end.found == solved.solutions);
            QCOMPARE(end.board, last);
            if (!currentKind().lists())
                QCOMPARE(end.board, solved.board);
        }
    }

    void everyStepHasACaptionAndTheShareNeverFalls() {
        constexpr int stepsRead = 5000;
        const PuzzlePtr classic = make(currentKind().id);
        for (const Method& method : currentKind().methods) {
            double share = 0;
            QStringList faults;
            const auto inspect = [&](const Frame& frame, std::span<const Change>) {
                const QString caption = classic->caption(frame.step);
                if (caption.isEmpty() || frame.step.focus >= std::ssize(frame.board) ||
                    frame.counters.share < std::exchange(share, frame.counters.share) - 1e-9 || share > 1)
                    faults.append(method.name + ": " + caption);
                if (frame.counters.steps == stepsRead)
                    throw Monitor::Enough();
            };
            const Outcome outcome = solve(*classic, {.method = method.name}, {.step = inspect});
            QCOMPARE(faults.mid(0, 3), QStringList());
            QCOMPARE(outcome.counters.steps > 0, method.watchable);
        }
    }

    /// `solve` would notice the stop before the method begins, so this calls the method itself.
    void everyMethodStopsOnRequest() {
        const PuzzlePtr classic = make(currentKind().id);
        std::stop_source stop;
        stop.request_stop();
        for (const Method& method : currentKind().methods) {
            Monitor monitor(classic->start(), {}, {.stop = stop.get_token()});
            QVERIFY_THROWS_EXCEPTION(Stopped, method.run(*classic, monitor));
            QVERIFY2(monitor.frame().counters.steps <= 1, qPrintable(method.name));
        }
    }

    void methodsAgreeOnRandomPuzzles() {
        const auto fails = [](const Puzzle& puzzle) { return !disagreementOn(puzzle).isEmpty(); };
        Dice dice(1);
        for (int size = 1; size <= 8; ++size)
            for (int draw = 0; draw < 3; ++draw)
                if (const PuzzlePtr puzzle = randomPuzzle(currentKind(), size, dice); fails(*puzzle))
                    QFAIL(qPrintable(disagreementOn(*shrink(puzzle, fails))));
    }

    void aPuzzleShrinksAsFarAsItsFaultAllows() {
        const auto textOf = [](const Puzzle& puzzle) {
            return writeDocument(puzzle.draft(), Spacing::OneLine);
        };
        Dice dice(2);
        const PuzzlePtr large = randomPuzzle(currentKind(), 40, dice);
        QVERIFY(shrink(large, [](const Puzzle&) { return false; }) == large);
        const PuzzlePtr small = shrink(large, [](const Puzzle&) { return true; });
        QVERIFY(textOf(*small).size() <= textOf(*large).size() && !small->posesSameProblem(*large));
        QVERIFY(shrink(small, [](const Puzzle&) { return true; }) == small);
    }

    void aWatchedRunStopsAtTheNextStep() {
        std::stop_source stop;
        int steps = 0;
        const auto stopAtSecond = [&](const Frame&, std::span<const Change>) {
            if (++steps == 2)
                stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Stopped, solve(*make(currentKind().id),
                                                {.method = currentKind().textbookMethod().name},
                                                {.stop = stop.get_token(), .step = stopAtSecond}));
        QCOMPARE(steps, 2);
    }
};

const bool added = testing::addSuite<CatalogueTest>("catalogue");

} // namespace puzzlebench::catalogue_test

#include "catalogue_test.moc"
