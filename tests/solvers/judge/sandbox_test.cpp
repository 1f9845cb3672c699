// The verdicts of `judge`, and what a program cannot do under it.

#include "solvers/files/saving.h"
#include "solvers/judge/sandbox.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace puzzlebench::sandbox_test {

using namespace testing;

namespace {

constexpr const char* rightInPython = R"(
n = int(input())
shelf = [0, *map(int, input().split())]
swaps = 0
for place in range(1, n + 1):
    while (home := shelf[place]) != place:
        shelf[place], shelf[home] = shelf[home], home
        swaps += 1
print("  ", swaps, end="\r\n\n")
)";

constexpr const char* rightInJava = R"(
package homework;
public class Shelf {
    public static void main(String[] arguments) {
        var in = new java.util.Scanner(System.in);
        int[] shelf = new int[in.nextInt() + 1];
        for (int place = 1; place < shelf.length; place++) shelf[place] = in.nextInt();
        int swaps = 0;
        for (int place = 1; place < shelf.length; place++)
            for (int home; (home = shelf[place]) != place; swaps++) { shelf[place] = shelf[home]; shelf[home] = home; }
        System.out.println(swaps);
    }
})";

Run judgeBottles(const QStringList& program, const QStringList& options = {"--time-limit", "60"}) {
    return runCli(QStringList{"judge", "--puzzle", "bottles", "--limit", "2"} + options + QStringList{"--"} +
                  program);
}

judge::Execution confined(const QString& script, const judge::Limits& limits = {.seconds = 60}) {
    return judge::execute({{"sh", "-c", script}}, {}, limits, judge::Confinement::Sandbox, {});
}

bool anyProcessHas(const QByteArray& word) {
    return std::ranges::any_of(QDir("/proc").entryList({"[0-9]*"}), [&](const QString& id) {
        return contentOf("/proc/" + id + "/cmdline").contains(word);
    });
}

} // namespace

class SandboxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        if (const QString fault = judge::sandboxFault(); !fault.isEmpty())
            QSKIP(qPrintable(fault));
    }

    void everyVerdictIsGiven_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* name, const QByteArray& source, const QString& verdict) {
            QTest::newRow(name) << name << source << verdict;
        };
        row("spacing.py", rightInPython, "accepted");
        row("renamed.java", rightInJava, "accepted");
        row("chatty.py", QByteArray(rightInPython) + "print('done')", "wrong answer");
        row("silent.c", "int main(void) { return 0; }", "wrong answer");
        row("crash.c", "int main(void) { return *(volatile int*)0; }", "runtime error");
        row("status.py", QByteArray(rightInPython) + "exit(3)", "runtime error");
        row("typo.cpp", "int main() { retrun 0; }", "compile error");
        row("typo.py", "print(", "compile error");
        row("greedy.py", "print(len(b'x' * 90_000_000))", "memory limit");
        row("flood.c", "#include <stdio.h>\nint main(void) { for (;;) puts(\"0 0 0 0 0 0 0 0\"); }",
            "output limit");
    }
    void everyVerdictIsGiven() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, source);
        QFETCH(const QString, verdict);
        for (const auto& [suffix, tool] : {std::pair(".java", "javac"), {".py", "python3"}})
            if (name.endsWith(suffix) && QStandardPaths::findExecutable(tool).isEmpty())
                QSKIP("this language is not installed");
        const Run run = judgeBottles({save(name, source)}, {"--time-limit", "60", "--memory", "48"});
        QCOMPARE(run.output.section('\n', 0, 0), verdict);
        QCOMPARE(run.status, verdict == "accepted" ? 0 : 5);
    }

    void theReportHasTheSmallestInputAndBothAnswers() {
        QCOMPARE(judgeBottles({"echo", "3"}).output,
                 "wrong answer\n\nsmallest failing input:\n1\n1\n\nexpected:\n0\n\ngot:\n3\n");
        const QJsonObject report =
            QJsonDocument::fromJson(judgeBottles({"echo", "3"}, {"--json"}).output.toUtf8()).object();
        QCOMPARE(QJsonArray({report["verdict"], report["input"], report["expected"], report["got"]}),
                 QJsonArray({"wrong answer", "1\n1\n", "0\n", "3\n"}));
        QVERIFY(!judgeBottles({"printf", "\\033[2J"}).output.contains('\033'));
        QCOMPARE(judgeBottles({"no-such-program"}).status, 1);
    }

    void theTimeOfEveryChildCountsAndWaitingDoesNot() {
        using enum judge::Execution::Exceeded;
        const judge::Execution busy = confined("(while :; do :; done) & wait", {.seconds = 0.1});
        QVERIFY(busy.exceeded == Time || busy.exceeded == WallTime);
        QCOMPARE(confined("mkfifo never; read word < never", {.seconds = 0.2}).exceeded, WallTime);
    }

    void nothingButTheScratchFolderIsSeenOrWritten() {
        const QString answers = save("01.ans", "secret");
        const QString script = save("probe.sh", "cat $1 ${0%/*}/01.ans; echo > $0; echo > $1; env");
        const QByteArray before = contentOf(script);
        qputenv("TEACHERS_TOKEN", "secret");
        QVERIFY(!judgeBottles({"sh", script, answers}).output.contains("secret"));
        QCOMPARE(contentOf(script) + contentOf(answers), before + "secret");
        QCOMPARE(
            confined("for at in / /usr /etc /dev /dev/shm .; do touch $at/new 2>/dev/null && echo $at; done")
                .output,
            ".\n");
        QCOMPARE(confined("ls").output, ""); // each run has a new one
        QVERIFY(judgeBottles({save("include.c", "#include \"" + answers.toUtf8() + '"')})
                    .output.contains("No such file"));
    }

    void thereIsNoNetwork() {
        QCOMPARE(confined("tail -n +3 /proc/net/dev | cut -d: -f1").output.trimmed(), "lo");
        QVERIFY(!confined("readlink /proc/self/ns/net")
                     .output.contains(QFile::symLinkTarget("/proc/self/ns/net").section('/', -1).toUtf8()));
    }

    void noChildOutlivesIt() {
        const QByteArray mark = QFileInfo(folder_.path()).fileName().toUtf8();
        QCOMPARE(confined("mkfifo never; setsid sh -c 'read word < never' " + mark + " & echo left").output,
                 "left\n");
        QVERIFY(!anyProcessHas(mark));
        const judge::Execution crowd =
            confined("mkfifo never; for n in $(seq 300); do read word < never & done; wait # " + mark);
        QVERIFY(crowd.exceeded == judge::Execution::Exceeded::Tasks || crowd.messages.contains("fork"));
        QVERIFY(!anyProcessHas(mark));
    }

    void withoutASandboxItRefusesUnlessTold() {
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", folder_.path().toUtf8());
        const QString trace = folder_.filePath("trace");
        const QStringList program{"sh", "-c", "echo > " + trace};
        const Run refused = judgeBottles(program);
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.messages.contains("--unconfined") && !QFile::exists(trace));
        QCOMPARE(judgeBottles(program, {"--unconfined"}).status, 5);
        QVERIFY(QFile::exists(trace));
    }

    void aFolderGivesARowForEveryEntry() {
        QVERIFY(QDir(folder_.path()).mkpath("class/b/src") && QDir(folder_.path()).mkpath("class/c"));
        save("class/=a.c", "int main(void) { return 1; }");
        save("class/b/src/main.c", "int main(");
        save("class/c/one.c", "");
        save("class/c/two.c", "");
        save("class/notes.txt", "");
        const Run run = judgeBottles({folder_.filePath("class")});
        QStringList rows;
        for (const QString& row : run.output.trimmed().split("\r\n"))
            rows.append(row.section(',', 0, 2));
        QCOMPARE(rows, QStringList({"student,verdict,passed", "'=a,runtime error,0", "b,compile error,0",
                                    "c,not judged,0", "notes.txt,not judged,0"}));
        QCOMPARE(run.status, 5);
    }

    void aStudentMaySplitAProgramIntoFiles() {
        QVERIFY(QDir(folder_.path()).mkpath("split/c") && QDir(folder_.path()).mkpath("split/python"));
        save("split/c/main.c", "#include \"say.h\"\nint main(void) { say(); return 2; }");
        save("split/c/say.h", "void say(void);");
        save("split/c/say.c", "#include <stdio.h>\nvoid say(void) { puts(\"3\"); }");
        save("split/python/main.py", "import answer\nprint(answer.swaps)");
        save("split/python/answer.py", "swaps = 3");
        const QStringList rows = judgeBottles({folder_.filePath("split")}).output.split("\r\n");
        QVERIFY2(rows[1].startsWith("c,runtime error") && rows[1].contains("Its output is right"),
                 qPrintable(rows[1]));
        QVERIFY2(rows[2].startsWith("python,wrong answer") && rows[2].contains("\"3\""), qPrintable(rows[2]));
    }

private:
    QString save(const QString& name, const QByteArray& bytes) const {
        saveScratch(folder_.filePath(name), bytes);
        return folder_.filePath(name);
    }

    QTemporaryDir folder_;
};

const bool added = testing::addSuite<SandboxTest>("sandbox");

} // namespace puzzlebench::sandbox_test

#include "sandbox_test.moc"
