#include "solvers/files/saving.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/collection/collection_panel.h"

#include <QApplication>
#include <QComboBox>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QTest>

namespace puzzlebench::playing_through_test {

using namespace testing;

namespace {

const QByteArray first = "1.3..4..2..3..2. # First steps\n";
const QByteArray others = "1...3.1..14.4..1 # Second\n12343412214343.. # Nearly done\n";

OpenCollection& tableOf(User& user) {
    User::waitUntil(
        [&] { return user.tab().collection() && !user.tab().collection()->source().isArranging(); });
    return user.tab().collection()->source();
}

/// In the order shown.
QString columnOf(User& user, const QString& label) {
    const collection::Table& table = tableOf(user).table();
    const auto column =
        std::ranges::find(table.headings(), label, &collection::Heading::label) - table.headings().begin();
    QStringList cells;
    for (const collection::Row row : tableOf(user).shown())
        cells.append(table.shown(row, static_cast<int>(column)));
    return cells.join('|');
}

void goTo(User& user, const QString& title, Qt::KeyboardModifiers backwards = {}) {
    tableOf(user);
    user.press(Qt::Key_F4, backwards);
    User::waitUntil([&] { return user.read("credits") == title; });
}

QString openBook(User& user, const QByteArray& lines = first + others) {
    const QString path = user.pathFor("book.txt");
    saveBytes(path, lines);
    user.openFile(path);
    user.window().activateWindow(); // or the clock waits
    User::waitUntil([&] { return user.window().isActiveWindow(); });
    user.letSecondsPass(0);
    return path;
}

void fill(User& user, int cell, const QString& digit) {
    user.clickSpot(cell);
    user.type(digit);
}

} // namespace

class PlayingThroughTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachRowKeepsItsGameAndTheFileStaysAsItWas() {
        User user("sudoku");
        const QString path = openBook(user);
        const std::size_t earlier = user.tab().workspace().earlierWork().size();
        fill(user, 1, "2");
        user.letSecondsPass(70);
        goTo(user, "Second");
        QCOMPARE(user.read("time"), "0:00");
        goTo(user, "Nearly done");
        fill(user, 14, "2");
        user.letSecondsPass(3);
        fill(user, 15, "1");
        goTo(user, "Second", Qt::ShiftModifier);
        goTo(user, "First steps", Qt::ShiftModifier);
        QCOMPARE(user.field("entries")[0], ".2..");
        QCOMPARE(user.read("time"), "1:10");
        QCOMPARE(columnOf(user, "Game"), "Begun|New|Solved ✓");
        QCOMPARE(columnOf(user, "Played"), "1:10||0:03");
        QCOMPARE(user.tab().workspace().earlierWork().size(), earlier);
        QCOMPARE(loadBytes(path), first + others);
    }

    void allComesBackAfterACrash() {
        User user("sudoku");
        openBook(user, first + others + "1.3..4..2..3.32. # Fourth\n");
        fill(user, 1, "2");
        goTo(user, "Second");
        fill(user, 1, "2");
        user.clickButton("Rate All");
        User::waitUntil([&] { return !tableOf(user).isBusy(); });
        const QString levels = columnOf(user, "Level");
        QVERIFY(levels.startsWith("Easy|") && columnOf(user, "Hardest step").contains("digit"));
        user.chooseMenu({"Collection", "Sort By", "Largest First"});
        QTest::keyClicks(user.tab().findChild<QLineEdit*>("filter-Game"), "beg");
        const auto isKept = [&](const QString& pattern, const QByteArray& text) {
            QDirIterator files(user.workFolder(), {pattern}, QDir::Files, QDirIterator::Subdirectories);
            return files.hasNext() && loadBytes(files.next()).contains(text);
        };
        QTRY_VERIFY(isKept("*.json", R"("beg")") && isKept("*.work", R"(".2..")") &&
                    isKept("*.work", "Second"));

        user.start();
        QTRY_COMPARE(columnOf(user, "Game").left(5), "Begun");
        QTest::keyClick(user.tab().findChild<QLineEdit*>("filter-Game"), Qt::Key_Backspace);
        QTRY_COMPARE(columnOf(user, "Puzzle"), "Second|First steps");
        QCOMPARE(columnOf(user, "Level").section('|', -1), "Easy");
        QCOMPARE(user.field("entries")[0], ".2..");
        goTo(user, "First steps");
        QCOMPARE(user.field("entries")[0], ".2..");
    }

    void aGameFollowsItsPuzzleWhenTheFileIsEdited() {
        User user("sudoku");
        openBook(user);
        fill(user, 1, "2");
        openBook(user, others + first);
        QCOMPARE(columnOf(user, "Game"), "New|New|Begun");
    }

    void anEditedRowGoesToTheEarlierWork() {
        User user("sudoku");
        openBook(user);
        user.clickButton("Givens");
        fill(user, 1, "2");
        goTo(user, "Second");
        QVERIFY(user.tab().workspace().earlierWork().front().modified);
        QCOMPARE(columnOf(user, "Game"), "New|New|New");
    }

    void titlesGoIntoEveryExport() {
        User user("sudoku");
        openBook(user);
        for (const char* form :
             {"Table as CSV", "Each Puzzle as Line of Givens", "Puzzles as .puzzle Lines"}) {
            const QString path = user.pathFor(QString(form).remove(QRegularExpression("\\W")) + ".out");
            user.answerNext(path);
            user.chooseMenu({"Collection", "Export the Rows Shown", form});
            QTRY_VERIFY(QFile::exists(path) && !tableOf(user).isBusy());
            QVERIFY2(loadBytes(path).contains("Nearly done"), form);
        }
    }

    void aHintIsReadWholeInASmallWindow_data() {
        QTest::addColumn<bool>("playing");
        QTest::newRow("workbench") << false;
        QTest::newRow("play") << true;
    }
    void aHintIsReadWholeInASmallWindow() {
        QFETCH(const bool, playing);
        User user("sudoku");
        user.window().resize(1024, 640);
        openBook(user);
        user.tab().workspace().setPlaying(playing);
        for (const char* stage : {"Hint", "Technique", "Show step"})
            user.askFor(stage);
        const auto isWhollyInSight = [&](const QString& name) {
            const auto* part = user.tab().findChild<QWidget*>(name);
            return part->visibleRegion().boundingRect() == part->rect();
        };
        QTRY_VERIFY(isWhollyInSight("advice-title") && isWhollyInSight("advice-text"));
        QVERIFY(isWhollyInSight("time") && isWhollyInSight("modes") && isWhollyInSight("hint"));
    }

    void aGradedBookletIsPreviewedAndKeptAsACollection() {
        User user("sudoku");
        user.press(Qt::Key_P, Qt::ControlModifier);
        const QWidget& dialog = *QApplication::activeModalWidget();
        QTest::keyClicks(dialog.findChild<QLineEdit*>("booklet-title"), "Autumn");
        QTest::keyClicks(dialog.findChild<QComboBox*>("source"), "A g");
        QTRY_COMPARE(dialog.findChild<QLabel*>("page-number")->text(), "Page 1 of 5");
        user.answerNext(user.pathFor("autumn.jsonl"));
        User::clickButtonIn(dialog, "Keep as a collection");
        QVERIFY(columnOf(user, "Puzzle").startsWith("Autumn 1|Autumn 2|"));
        User::clickButtonIn(dialog, "Close");
        user.clickButton("Rate All");
        User::waitUntil([&] { return !tableOf(user).isBusy(); });
        QCOMPARE(columnOf(user, "Level"),
                 "Easy|Easy|Easy|Easy|Medium|Medium|Medium|Medium|Hard|Hard|Hard|Hard");
        QVERIFY(std::ranges::is_sorted(columnOf(user, "Rating").split('|')));
    }
};

const bool added = testing::addSuite<PlayingThroughTest>("playing_through");

} // namespace puzzlebench::playing_through_test

#include "playing_through_test.moc"
