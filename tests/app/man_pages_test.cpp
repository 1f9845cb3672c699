#include "app/cli/options.h"
#include "app/cli/window_options.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

namespace puzzlebench::man_pages_test {

using namespace testing;

namespace {

QString manPage(const QString& program) {
    return QString(contentOf(PUZZLEBENCH_SOURCE "/packaging/" + program + ".1")).remove('\\');
}

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    return process.readAllStandardOutput().trimmed();
}

/// How each shell is made to print what it would offer for the line in $LINE, by its script in $SCRIPTS.
const QMap<QString, QString> completing{
    {"bash", R"(source "$SCRIPTS/puzzlebench.bash"; COMP_WORDS=($LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _puzzlebench; printf '%s\n' "${COMPREPLY[@]}")"},
    {"zsh", R"(_describe() { print -l -- ${${(P)2}%%:*} }; _files() {}; words=(${=LINE}); CURRENT=$#words
               source $SCRIPTS/_puzzlebench)"},
    {"fish",
     R"(source $SCRIPTS/puzzlebench.fish; complete --do-complete $LINE | string replace -r '\t.*' '')"}};

QString completionsOf(const QString& shell, const QString& line) {
    return outputOf("env",
                    {"PATH=" + QFileInfo(PUZZLEBENCH_PROGRAM).path() + ':' + qEnvironmentVariable("PATH"),
                     QString("SCRIPTS=") + PUZZLEBENCH_SOURCE "/packaging/completion", "LINE=" + line, shell,
                     "-c", completing[shell]})
        .simplified();
}

} // namespace

class ManPagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCommandAndOptionIsInItsManPage() {
        QVERIFY(cli::commandsOffered().size() > 10);
        for (const cli::HelpEntry& command : cli::commandsOffered()) {
            QVERIFY2(manPage("puzzlebench-cli").contains(".B " + command.word), qPrintable(command.word));
            for (const cli::HelpEntry& option : cli::optionsOffered(command.word))
                QVERIFY2(manPage("puzzlebench-cli").contains(option.word), qPrintable(option.word));
        }
        for (const QCommandLineOption& option : windowOptions())
            QVERIFY2(manPage("puzzlebench").contains("--" + option.names().first()),
                     qPrintable(option.names().first()));
    }

    void theShellCompletesCommandsOptionsAndValues_data() {
        QTest::addColumn<QString>("shell");
        for (const QString& shell : completing.keys())
            QTest::newRow(qPrintable(shell)) << shell;
    }

    void theShellCompletesCommandsOptionsAndValues() {
        QFETCH(const QString, shell);
        if (QStandardPaths::findExecutable(shell).isEmpty())
            QSKIP("this shell is not installed");
        QCOMPARE(completionsOf(shell, "puzzlebench-cli co"), "complete convert count");
        QCOMPARE(completionsOf(shell, "puzzlebench-cli count --by"), "--by-size");
        QCOMPARE(completionsOf(shell, "puzzlebench-cli solve --puzzle b"), "balls bottles briquettes");
        QCOMPARE(completionsOf(shell, "puzzlebench-cli solve --puzzle stamps --method f"), "flood");
        QCOMPARE(completionsOf(shell, "puzzlebench-cli solve --puzzle stamps --set cu"), "cut=");
        QCOMPARE(completionsOf(shell, "puzzlebench-cli convert --to sd"), "sdk");
        QCOMPARE(completionsOf(shell, "puzzlebench --ex"), "--export");
    }

    void whereAFileIsDueNoWordIsOffered() {
        QVERIFY(
            runCli({"complete", "--", "puzzlebench-cli", ""}).output.contains("solve\tprint the answer\n"));
        QCOMPARE(runCli({"complete", "--", "puzzlebench-cli", "solve", ""}).output, "");
        QCOMPARE(runCli({"complete", "--", "puzzlebench-cli", "judge", "--", "-"}).output, "");
        QCOMPARE(runCli({"complete", "--", "puzzlebench", ""}).output, "");
    }
};

const bool added = testing::addSuite<ManPagesTest>("man_pages");

} // namespace puzzlebench::man_pages_test

#include "man_pages_test.moc"
