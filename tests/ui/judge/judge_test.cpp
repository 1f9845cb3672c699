#include "solvers/catalogue.h"
#include "solvers/files/saving.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/judge/judge_window.h"
#include "ui/judge/worksheet.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QTest>
#include <QTreeWidget>

namespace puzzlebench::judge_test {

using namespace testing;

namespace {

JudgeWindow& openJudge(User& user) {
    user.chooseMenu({"Teach", "Check a Program"});
    return *user.window().findChild<JudgeWindow*>();
}

void finish(const JudgeWindow& judge) {
    User::waitUntil([&] { return !judge.isBusy(); });
}

QString textIn(const JudgeWindow& judge, const char* name) {
    if (const auto* label = judge.findChild<QLabel*>(name))
        return label->text();
    return judge.findChild<QPlainTextEdit*>(name)->toPlainText();
}

void clickRow(const JudgeWindow& judge, const char* name, int row) {
    auto* table = judge.findChild<QTreeWidget*>(name);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualItemRect(table->topLevelItem(row)).center());
    finish(judge);
}

void checkCommand(const JudgeWindow& judge, const QString& command) {
    auto* program = judge.findChild<QLineEdit*>("program");
    QTest::keyClicks(program, command);
    QTest::keyClick(program, Qt::Key_Return);
}

void allowNoSandbox(User& user) {
    if (!judge::sandboxFault().isEmpty())
        user.answerNext("Run Without a Sandbox");
}

} // namespace

class JudgeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSmallestFailureOpensOnTheBoardReadyToWatch() {
        User user("bottles");
        const JudgeWindow& judge = openJudge(user);
        QVERIFY(textIn(judge, "case-cause").contains("from 1 to 9,999"));
        allowNoSandbox(user);
        checkCommand(judge, "echo 0");
        finish(judge);
        QVERIFY(textIn(judge, "judge-status").startsWith("Wrong answer. It passed"));
        QCOMPARE(textIn(judge, "case-heading"), "The smallest failing case");
        QCOMPARE(textIn(judge, "case-input") + '|' + textIn(judge, "case-expected") + '|' +
                     textIn(judge, "case-got"),
                 "2\n2 1|1|0");
        clickRow(judge, "tests", 2);
        QCOMPARE(textIn(judge, "case-heading"), "Test 03-smallest");
        clickRow(judge, "tests", 1);
        user.clickButton("Open on the Board");
        QCOMPARE(user.field("order"), QJsonArray({2, 1}));
        QVERIFY(user.read("note").startsWith("The right answer: 1\nThe program's answer: 0"));
        QCOMPARE(user.watchToEnd(), "1");
        QVERIFY(&openJudge(user) == &judge && judge.isVisible());
    }

    void aFolderGivesATableAndACsv() {
        User user("briquettes");
        QVERIFY(QDir().mkpath(user.pathFor("class")));
        saveScratch(user.pathFor("class/broken.c"), "int main(");
        saveScratch(user.pathFor("class/right.c"), R"(#include <stdio.h>
            int main(void) { unsigned long long n, sides; scanf("%llu %llu", &n, &sides);
                             printf("%llu", n * (n + 1) * (sides == 3 ? n + 2 : 2 * n + 1) / 6); })");
        const JudgeWindow& judge = openJudge(user);
        user.answerNext(user.pathFor("class"));
        allowNoSandbox(user);
        user.clickButton("Choose a Folder");
        finish(judge);
        QCOMPARE(textIn(judge, "judge-status"), "1 of 2 submissions are accepted.");
        QVERIFY(textIn(judge, "case-listing").contains("broken.c:1"));
        clickRow(judge, "students", 1);
        QCOMPARE(textIn(judge, "case-heading"), "Accepted");
        user.answerNext(user.pathFor("marks.csv"));
        user.clickButton("Save as CSV");
        QVERIFY(contentOf(user.pathFor("marks.csv")).contains("\r\nright,accepted,39,39,39,"));
    }

    void withoutASandboxItAsksFirst() {
        User user("bottles");
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", user.workFolder().toUtf8());
        const JudgeWindow& judge = openJudge(user);
        user.answerNext("Cancel");
        checkCommand(judge, "touch " + user.pathFor("trace"));
        QVERIFY(user.allAnswersUsed() && !judge.isBusy() && !QFile::exists(user.pathFor("trace")));
        user.answerNext("Run Without a Sandbox");
        user.clickButton("check");
        finish(judge);
        QVERIFY(QFile::exists(user.pathFor("trace")));
    }

    void stopEndsAProgramThatNeverWould() {
        User user("bottles");
        const JudgeWindow& judge = openJudge(user);
        allowNoSandbox(user);
        checkCommand(judge, "tail -f /dev/null");
        User::waitUntil([&] { return judge.findChild<QTreeWidget*>("tests")->topLevelItemCount() > 0; });
        User::clickButtonIn(judge, "Stop");
        QVERIFY(!judge.isBusy() && textIn(judge, "judge-status").startsWith("Stopped"));
        User::waitUntil([] { return liveWorkers() == 0; });
    }

    void aPackageAndTheTextbookProgramAreSaved() {
        User user("candles");
        user.answerNext(user.pathFor("candles.cpp"));
        user.chooseMenu({"Teach", "Save the Textbook Program"});
        QVERIFY(contentOf(user.pathFor("candles.cpp")).contains("int main()"));
        QVERIFY(QDir().mkpath(user.pathFor("course")));
        user.answerNext(user.pathFor("course"));
        user.chooseMenu({"Teach", "Problem Package"});
        finish(*user.window().findChild<JudgeWindow*>());
        QCOMPARE(contentOf(user.pathFor("course/candles/data/sample/01-classic.ans")), "26\n");
    }

    void everyPuzzleHasAWorksheetWithAKey() {
        User user("tiles");
        for (const Kind* kind : catalogue()) {
            RunControl control;
            QCOMPARE(drawExercises(*kind, {.exercises = 20, .size = 3}, control).size(), 20);
            user.window().showTab(*kind);
            user.chooseMenu({"Teach", "Worksheet"});
            const QByteArray pdf = user.saveFromDialog(kind->id + ".pdf");
            QVERIFY2(pdf.count("/Type /Page\n") == 2, qPrintable(kind->id));
        }
    }
};

const bool added = testing::addSuite<JudgeTest>("judge");

} // namespace puzzlebench::judge_test

#include "judge_test.moc"
