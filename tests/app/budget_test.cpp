// Budgets, limits and signals, as the real puzzlebench-cli meets them.

#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTest>

namespace puzzlebench::budget_test {

using namespace testing;

namespace {

#ifdef __SANITIZE_ADDRESS__
constexpr bool canLimitAddressSpace = false; // the sanitizer reserves terabytes
#else
constexpr bool canLimitAddressSpace = true;
#endif

void start(QProcess& process, const QString& arguments, int kilobytes = 0) {
    const QString limit =
        kilobytes > 0 && canLimitAddressSpace ? QString("ulimit -v %1; ").arg(kilobytes) : "";
    process.start("sh", QStringList{"-c", limit + "exec \"$@\"", "sh", PUZZLEBENCH_PROGRAM "-cli"} +
                            arguments.split(' '));
}

int statusOf(QProcess& process) {
    return process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit ? process.exitCode()
                                                                                       : -1;
}

QString fullSheet(int side) {
    return "sheet=" + toJsonText(QJsonArray::fromStringList(QStringList(side, QString(side, '#'))));
}

} // namespace

class BudgetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLimitOnTheAddressSpaceStopsARun() {
        if (!canLimitAddressSpace)
            QSKIP("The address sanitizer cannot run under such a limit.");
        for (const char* budget : {"", " --memory 4000"}) {
            QProcess process;
            start(process,
                  "count --puzzle stamps --classic --method sweep --set cut=98 --set " + fullSheet(14) +
                      budget,
                  250'000);
            QCOMPARE(statusOf(process), 3);
            QVERIFY(process.readAllStandardError().contains("limit"));
        }
    }

    void aDeepWalkKeepsLittle() {
        QProcess process;
        start(process, "list --limit 1 --memory 16 --puzzle pyramid --classic --set levels=200", 150'000);
        QCOMPARE(statusOf(process), 0);
        QCOMPARE(process.readAllStandardOutput().count(' '), 200 * 201 / 2 - 1);
    }

    void anEndlessListStreams_data() {
        QTest::addColumn<QString>("arguments");
        QTest::newRow("list") << "list --json --puzzle pyramid --classic --set levels=9";
        QTest::newRow("sample") << "sample --json --limit 1000000000000 --puzzle stamps --classic";
    }
    void anEndlessListStreams() {
        QFETCH(const QString, arguments);
        QProcess process;
        start(process, arguments);
        QVERIFY(process.waitForReadyRead(-1));
        QVERIFY(process.readAllStandardOutput().startsWith("{\"solutions\":[\""));
        process.kill();
        process.waitForFinished();
    }

    void aListThatIsStoppedIsStillJson() {
        const Run run = runCli(
            QString("list --json --time-limit 0.2 --puzzle pyramid --classic --set levels=9").split(' '));
        QCOMPARE(run.status, 3);
        QVERIFY(run.output.isEmpty() || QJsonDocument::fromJson(run.output.toUtf8())["answer"] == "stopped");
    }

    void aSignalLeavesWholeLines() {
        for (const char* arguments : {"list --puzzle pyramid --classic --set levels=9",
                                      "generate --puzzle sudoku --limit 1000000000"}) {
            QProcess process;
            start(process, arguments);
            QVERIFY(process.waitForReadyRead(-1));
            process.terminate();
            QCOMPARE(statusOf(process), -1);
            QVERIFY(process.readAllStandardOutput().endsWith('\n'));
        }
    }

    void limitsCoverReading() {
        QByteArray shelf = "300000\n";
        for (int bottle = 1; bottle <= 300'000; ++bottle)
            shelf += QByteArray::number(bottle) + ' ';
        QCOMPARE(runCli({"solve", "--puzzle", "bottles", "--memory", "64"}, shelf).output, "0\n");
        for (const QByteArray& input : {shelf, R"({"format": 1, "puzzle": "bottles", "order": [)" +
                                                   QByteArray(shelf).replace(' ', ',')})
            for (const QStringList& limit : {QStringList{"--memory", "2"}, {"--time-limit", "0"}}) {
                const Run run = runCli(QStringList{"solve", "--puzzle", "bottles"} + limit, input);
                QCOMPARE(run.status, 3);
                QVERIFY2(run.messages.contains("limit") && run.messages.contains("reading"),
                         qPrintable(run.messages));
            }
    }
};

const bool added = testing::addSuite<BudgetTest>("budget");

} // namespace puzzlebench::budget_test

#include "budget_test.moc"
