// What holds for the programming problem of every puzzle.

#include "solvers/catalogue.h"
#include "solvers/judge/listing.h"
#include "solvers/judge/package.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

namespace puzzlebench::problems_test {

using namespace testing;

namespace {

const Kind& currentKind() {
    QFETCH_GLOBAL(const QString, id);
    return kindNamed(catalogue(), id);
}

QByteArrayList inputsOf(std::uint64_t seed, int secretTests) {
    RunControl control;
    QByteArrayList inputs;
    for (const judge::Test& test : judge::makeTests(currentKind(), seed, control, secretTests))
        if (!test.isSample)
            inputs.append(test.input);
    return inputs;
}

QStringList filesIn(const QString& folder, const QString& pattern = "*") {
    QStringList names;
    for (QDirIterator files(folder, {pattern}, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();)
        names.append(files.next());
    return names;
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const Kind* kind : catalogue())
            QTest::newRow(qPrintable(kind->id)) << kind->id;
    }

    void theContestsKeepTheirOwnLimits() {
        const QHash<QString, double> seconds{{"tiles", 4}, {"balls", 3}, {"bottles", 1}, {"compression", 3}};
        const judge::Limits limits = judge::defaultLimits(currentKind());
        QCOMPARE(limits.seconds, seconds.value(currentKind().id, limits.seconds));
        QCOMPARE(limits.bytes, 256 << 20);
    }

    void theSeedAloneDecidesTheTests() {
        const QByteArrayList inputs = inputsOf(5, 4);
        QCOMPARE(inputs.size(), 4);
        QCOMPARE(inputsOf(5, 4), inputs);
        QVERIFY(inputsOf(6, 4) != inputs || inputsOf(7, 4) != inputs);
    }

    void randomCasesKeepToTheBounds() {
        Dice dice(3);
        for (int draw = 0; draw < 10 * Problem::largestRandom; ++draw) {
            const QJsonObject fields = currentKind().problem.random(1 + draw % Problem::largestRandom, dice);
            QVERIFY2(!judge::inputFor({make(currentKind().id, fields)}).isEmpty(), toJsonText(fields));
        }
    }

    void aPackageHoldsAllThatTheFormatRequires() {
        const QString id = currentKind().id;
        const QTemporaryDir folder;
        const QStringList command{"tests", "--puzzle",     id, "--out", folder.filePath(id), "--limit",
                                  "6",     "--time-limit", "7"};
        const Run run = runCli(command);
        QCOMPARE(run.messages + run.output, "");
        QCOMPARE(run.status, 0);
        const QDir package(folder.filePath(id));
        QVERIFY(contentOf(package.filePath("problem.yaml")).contains("limits:\n  memory: 256\n"));
        QCOMPARE(contentOf(package.filePath("domjudge-problem.ini")), "timelimit='7'\n");
        QVERIFY(contentOf(package.filePath("problem_statement/problem.en.tex")).startsWith("\\problemname{"));
        QCOMPARE(filesIn(package.filePath("input_validators"), "*.ctd").size(), 1);
        QCOMPARE(filesIn(package.filePath("submissions/accepted"), "*.cpp").size(), 1);
        QCOMPARE(filesIn(package.filePath("data/secret"), "*.in").size(), 6);
        QCOMPARE(filesIn(package.filePath("data/sample"), "*.in").size(), 2);
        static const QRegularExpression allowedName("/[a-zA-Z0-9][a-zA-Z0-9_.-]*[a-zA-Z0-9]$");
        for (const QString& path : filesIn(package.path()))
            QVERIFY2(path.contains(allowedName) && contentOf(path).endsWith('\n'), qPrintable(path));
        for (const QString& input : filesIn(package.filePath("data"), "*.in"))
            QCOMPARE(runCli({"solve", "--puzzle", id, input}).output, contentOf(input.chopped(2) + "ans"));

        const Run again = runCli(command);
        QCOMPARE(again.status, 1);
        QVERIFY(again.messages.contains("empty folder"));
    }

    void theInputIsReadUnderATitleAndWithWindowsLineEnds() {
        const QString id = currentKind().id;
        const QByteArray input = judge::inputFor({make(id)});
        const QByteArray saved =
            QByteArray("Homework for week three\n\n" + input + "\n").replace("\n", "\r\n");
        QCOMPARE(runCli({"solve", "--puzzle", id}, saved).output,
                 runCli({"solve", "--puzzle", id}, input).output);
        QVERIFY(judge::sampleOf(currentKind()).contains(input));
    }

    void everyStepOfTheTextbookMethodLightsALineOfItsProgram() {
        QVERIFY(judge::listingOf(currentKind(), currentKind().textbookMethod()));
        for (const Method& method : currentKind().methods) {
            const auto listing = judge::listingOf(currentKind(), method);
            if (!listing)
                continue;
            QVERIFY(listing->lines.size() < 80 && !listing->source().contains("//:"));
            QStringList unlit;
            const auto look = [&](const Frame& frame, std::span<const Change>) {
                if (frame.step.phrase->line > 0 &&
                    listing->lines.value(listing->lineOf(frame.step) - 1).isEmpty())
                    unlit.append(frame.step.phrase->text);
                if (frame.counters.steps == 5000)
                    throw Monitor::Enough();
            };
            solve(*make(currentKind().id), {.method = method.name}, {.step = look});
            QCOMPARE(unlit.mid(0, 1), QStringList());
        }
    }
};

const bool added = testing::addSuite<ProblemsTest>("problems");

} // namespace puzzlebench::problems_test

#include "problems_test.moc"
