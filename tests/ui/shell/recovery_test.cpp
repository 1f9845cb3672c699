#include "solvers/catalogue.h"
#include "solvers/files/document_format.h"
#include "solvers/files/saving.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/shell/earlier_work_menu.h"

#include <QMenu>
#include <QProcess>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace puzzlebench::recovery_test {

using namespace testing;

namespace {

QStringList recordsOf(const User& user) {
    QStringList paths;
    for (const QFileInfo& record : QDir(user.workFolder()).entryInfoList({"*.work", "*.earlier"}))
        paths.append(record.filePath());
    return paths;
}

void waitUntilKept(const User& user, const QByteArray& text) {
    User::waitUntil([&] {
        return std::ranges::any_of(recordsOf(user),
                                   [&](const QString& path) { return contentOf(path).contains(text); });
    });
}

void quit(User& user) {
    user.press(Qt::Key_Q, Qt::ControlModifier);
}

void chooseEarlierWork(User& user, const QString& words) {
    QMenu menu;
    fillEarlierWorkMenu(menu, user.tab());
    const QList<QAction*> items = menu.actions();
    const auto found =
        std::ranges::find_if(items, [&](const QAction* item) { return item->text().contains(words); });
    user.chooseMenu({"File", "Earlier Work", found == items.end() ? words : (*found)->text().remove(u'…')});
}

void saveAs(User& user, const QString& name) {
    user.answerNext(user.pathFor(name));
    user.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
}

/// The real program, on the user's folders, with a sheet of stamps open.
void startCopy(QProcess& copy, const User& user, int cut) {
    const QString path = user.pathFor(QString("cut%1.puzzle").arg(cut));
    saveBytes(path, writeDocument(make("stamps", {{"cut", cut}})->draft(), Spacing::OneLine));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* folder : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
        environment.insert(folder, user.pathFor("."));
    copy.setProcessEnvironment(environment);
    copy.start(PUZZLEBENCH_PROGRAM, {path});
    waitUntilKept(user, "\"cut\": " + QByteArray::number(cut));
    QFile::remove(path);
}

/// No file may grow past a few bytes until the result goes.
auto fillTheDisk() {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit full{8, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
}

/// Permissions do not bind root, so that takes another identity meanwhile.
auto makeReadOnly(const QString& folder) {
    constexpr uid_t nobody = 65534;
    const QFile::Permissions before = QFile::permissions(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
    const bool wasRoot = geteuid() == 0 && seteuid(nobody) == 0;
    return qScopeGuard([=] {
        if (!wasRoot || seteuid(0) == 0)
            QFile::setPermissions(folder, before);
    });
}

/// A game's clock runs on while a test does, the further the slower the machine.
QJsonObject withoutClock(Draft draft) {
    draft.fields.remove("seconds");
    return draft.fields;
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTabComesBackAfterQuitting() {
        User user("tiles");
        for (PuzzleTab* tab : user.window().tabs()) {
            user.chooseMenu({"Puzzle", tab->kind().title});
            user.chooseMenu({"Puzzle", "Examples", tab->examples()[1].title});
        }
        user.chooseMenu({"Puzzle", "Stamps"});
        user.fillIn("cut", "3");
        saveAs(user, "three.puzzle");
        user.chooseMenu({"Puzzle", "Briquettes"});
        user.fillIn("layers", "77");
        QList<QJsonObject> before;
        for (PuzzleTab* tab : user.window().tabs())
            before.append(withoutClock(tab->document().currentDraft()));
        quit(user);
        QVERIFY(!user.window().isVisible());

        user.start();
        for (PuzzleTab* tab : user.window().tabs())
            QCOMPARE(withoutClock(tab->document().currentDraft()), before.takeFirst());
        QCOMPARE(user.tab().kind().id, "briquettes");
        QVERIFY(user.window().isWindowModified());
        user.chooseMenu({"Puzzle", "Stamps"});
        QVERIFY(user.window().windowTitle().startsWith("three.puzzle") && !user.window().isWindowModified());
    }

    void whateverReplacesAPuzzleKeepsItPastARestart_data() {
        using Act = void (*)(User&);
        QTest::addColumn<Act>("replace");
        QTest::newRow("generate") << Act([](User& user) {
            user.clickButton("New puzzle");
            user.clickButton("Generate");
            User::waitUntil([&] { return !user.tab().workspace().canStop(); });
        });
        QTest::newRow("another size") << Act([](User& user) { user.pick("box", "6 × 6"); });
        QTest::newRow("an example") << Act(
            [](User& user) { user.chooseMenu({"Puzzle", "Examples", "Empty grid"}); });
        QTest::newRow("a paste") << Act([](User& user) { user.paste("1.3..4..2..3..2."); });
        QTest::newRow("a table") << Act(
            [](User& user) { user.paste("1.3..4..2..3..2.\n4...............\n"); });
    }
    void whateverReplacesAPuzzleKeepsItPastARestart() {
        using Act = void (*)(User&);
        QFETCH(const Act, replace);
        User user("sudoku");
        user.paste(R"({"format": 1, "puzzle": "sudoku", "cages": [{"sum": 6, "cells": [[1, 1], [1, 2]]}]})");
        user.clickSpot(2);
        user.type("7");
        const QJsonObject killer = withoutClock(user.puzzle().draft());
        replace(user);
        const QJsonValue replacement = user.field("grid");
        user.undo();
        QVERIFY(withoutClock(user.puzzle().draft()) != killer);
        quit(user);

        user.start();
        QCOMPARE(user.field("grid"), replacement);
        chooseEarlierWork(user, "with your edits");
        QCOMPARE(withoutClock(user.puzzle().draft()), killer);
        QVERIFY(user.window().isWindowModified());
        user.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(user.field("grid"), replacement);
    }

    void editsThatCannotBeSetAsideGoOnlyByConsent() {
        User user("stamps");
        {
            const auto full = fillTheDisk();
            user.fillIn("cut", "3");
            user.answerNext("Cancel");
            user.paste("##\n##");
        }
        QVERIFY(user.allAnswersUsed());
        QCOMPARE(user.field("cut"), 3);
    }

    void aGameAndItsTableComeBackAfterACrash() {
        User user("sudoku");
        saveBytes(user.pathFor("two.txt"), "1.3..4..2..3..2.\n4...............\n");
        user.openFile(user.pathFor("two.txt"));
        user.clickSpot(1);
        user.type("2");
        waitUntilKept(user, "r1c2");
        for (int crash = 0; crash < 2; ++crash)
            user.start();
        QCOMPARE(user.field("entries")[0], ".2..");
        QTRY_COMPARE(user.read("row-count"), "2 rows");
    }

    void aPastedTableComesBack() {
        User user("sudoku");
        user.paste("1.3..4..2..3..2.\n4...............\n.2..............\n");
        quit(user);
        user.start();
        QTRY_COMPARE(user.read("row-count"), "3 rows");
    }

    void aTabThatIsClassicAgainLeavesNothingBehind() {
        User user("stamps");
        user.fillIn("cut", "3");
        waitUntilKept(user, "stamps");
        user.undo();
        quit(user);
        QCOMPARE(recordsOf(user), QStringList());
    }

    void twoCopiesThatAreKilledLoseNothing() {
        User user("stamps");
        std::array<QProcess, 2> copies;
        startCopy(copies[0], user, 7);
        startCopy(copies[1], user, 8);
        user.start();
        QCOMPARE(user.field("cut"), 5); // the work of a running copy is left alone
        for (QProcess& copy : copies) {
            copy.kill();
            QVERIFY(copy.waitForFinished());
        }

        user.start();
        user.chooseMenu({"Puzzle", "Stamps"});
        QCOMPARE(user.field("cut"), 8);
        QVERIFY(user.window().isWindowModified()); // its file has gone
        QVERIFY(user.read("error").contains("Earlier Work"));

        saveAs(user, "eight.puzzle");
        chooseEarlierWork(user, "cut7.puzzle");
        QCOMPARE(user.field("cut"), 7);
        user.start();
        QCOMPARE(user.field("cut"), 7);
        QCOMPARE(user.read("error"), "");
        chooseEarlierWork(user, "eight.puzzle");
        QCOMPARE(user.field("cut"), 8);
    }

    void earlierWorkIsDiscardedOnlyByConsent() {
        User user("stamps");
        for (const char* name : {"a.1.work", "b.1.work"})
            saveBytes(user.workFolder() + '/' + name,
                      contentOf(PUZZLEBENCH_SOURCE "/tests/files/released/1/stamps.work"));
        user.start();
        user.chooseMenu({"Puzzle", "Stamps"});
        QCOMPARE(user.field("cut"), 4);
        for (const auto& [answer, left] : {std::pair("Cancel", 2), {"Discard", 1}}) {
            user.answerNext(answer);
            user.chooseMenu({"File", "Earlier Work", "Discard These"});
            QCOMPARE(recordsOf(user).size(), left);
        }
    }

    void aRecordThatCannotBeReadIsToldAndKept() {
        User user("stamps");
        const QByteArray later = "{}\n{\"format\": 99, \"puzzle\": \"stamps\"}";
        saveBytes(user.workFolder() + "/a.1.work", later);
        user.start();
        QVERIFY2(user.read("error").contains("not 99"), qPrintable(user.read("error")));
        quit(user);
        QCOMPARE(contentOf(recordsOf(user).value(0)), later);
    }

    void aFullDiskIsToldAndLeavesTheOldFile() {
        User user("stamps");
        saveAs(user, "mine.puzzle");
        const QByteArray old = contentOf(user.pathFor("mine.puzzle"));
        QStringList told;
        {
            const auto full = fillTheDisk();
            user.fillIn("cut", "3");
            User::waitUntil([&] { return !user.read("error").isEmpty(); });
            told.append(user.read("error"));
            user.press(Qt::Key_S, Qt::ControlModifier);
            told.append(user.read("error"));
            user.answerNext("Cancel");
            quit(user);
        }
        QVERIFY2(told[0].contains("will not come back") && told[1].startsWith("Cannot write"),
                 qPrintable(told.join('\n')));
        QCOMPARE(contentOf(user.pathFor("mine.puzzle")), old);
        QVERIFY(user.allAnswersUsed() && user.window().isVisible());
        quit(user);
        user.start();
        QCOMPARE(user.field("cut"), 3);
    }

    void aReadOnlyFolderIsToldAndLeavesTheOldFile() {
        User user("stamps");
        saveAs(user, "mine.puzzle");
        const QByteArray old = contentOf(user.pathFor("mine.puzzle"));
        user.fillIn("cut", "3");
        {
            const auto readOnly = makeReadOnly(user.pathFor("."));
            user.press(Qt::Key_S, Qt::ControlModifier);
        }
        QVERIFY2(user.read("error").startsWith("Cannot write"), qPrintable(user.read("error")));
        QCOMPARE(contentOf(user.pathFor("mine.puzzle")), old);
        QVERIFY(user.window().isWindowModified());
    }

    void aVanishedFileIsToldAndCanBeSavedAgain() {
        User user("stamps");
        const QString path = user.pathFor("mine.puzzle");
        saveAs(user, "mine.puzzle");
        QFile::remove(path);
        user.chooseMenu({"File", "Open Recent", path});
        QTRY_VERIFY(user.read("error").contains("No such file"));
        user.clickButton("Save");
        QVERIFY(contentOf(path).contains("stamps"));
    }

    void aFileThatSomethingElseChangedIsOverwrittenOnlyByConsent() {
        User user("stamps");
        saveAs(user, "mine.puzzle");
        QFile file(user.pathFor("mine.puzzle"));
        saveBytes(file.fileName(), "theirs");
        QVERIFY(file.open(QIODevice::ReadWrite) &&
                file.setFileTime(QDateTime::currentDateTime().addDays(1), QFile::FileModificationTime));
        user.answerNext("Cancel");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf(file.fileName()), "theirs");
        user.answerNext("Overwrite");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(contentOf(file.fileName()).contains("stamps"));
    }
};

const bool added = testing::addSuite<RecoveryTest>("recovery");

} // namespace puzzlebench::recovery_test

#include "recovery_test.moc"
