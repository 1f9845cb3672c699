#include "solvers/puzzles/sudoku/logic/families.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/puzzles/sudoku/editing/editor.h"
#include "ui/puzzles/sudoku/editing/repertoire.h"
#include "ui/workspace/clock.h"

#include <QScopeGuard>

namespace puzzlebench::sudoku_play_test {

using namespace testing;
using sudoku::only;

namespace {

// The solution is 1234 3412 2143 4321.
const QString smallGame =
    R"({"format": 1, "puzzle": "sudoku", "box": [2, 2], "grid": ["1.3.", ".4..", "2..3", "..2."]})";

sudoku::Annotations annotationsOf(User& user) {
    return std::any_cast<sudoku::Annotations>(user.scene().notes);
}

void typeAt(User& user, int cell, const QString& text) {
    user.clickSpot(cell);
    user.type(text);
}

void showNextStep(User& user) {
    user.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
    User::waitUntil([&] { return !user.tab().workspace().canStop(); });
}

} // namespace

class SudokuPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theClockStopsAtWhatAFileMayHold() {
        const qint64 most = sudoku::kind().field("seconds").most;
        Clock timer;
        timer.expectNewGame(most - 1);
        timer.follow(nullptr);
        timer.tick();
        timer.tick();
        QCOMPARE(timer.seconds(), most);
    }

    void anOpenedPuzzleIsReadyForEntriesAndKnowsWhenItIsSolved() {
        User user("sudoku");
        user.clickButton("Givens");
        user.paste(smallGame);
        typeAt(user, 1, "2..4.3..1.2..1.4..4.3..1");
        QCOMPARE(user.field("entries"), QJsonArray({".2.4", "3.12", ".14.", "43.1"}));
        QVERIFY(user.read("caption").startsWith("Solved"));
    }

    void marksAreWrittenByHandIntoSeveralCellsAndGiveWayToEntries() {
        User user("sudoku");
        user.paste(smallGame);
        user.dragOver({6, 7});
        user.type("1");
        user.clickSpot(7);
        user.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(user.field("marks")[1], ". . 1 12");
        user.type(" 4");
        QCOMPARE(user.read("caption"), "The rules already keep 4 out of r2c4.");
        user.type(" ");
        typeAt(user, 6, "1");
        QCOMPARE(annotationsOf(user).marks[7], only(2));
        user.press(Qt::Key_Delete);
        QCOMPARE(annotationsOf(user).marks[7], only(1) | only(2));
    }

    void withoutClashesAnyMarkCanBeWritten() {
        User user("sudoku");
        user.paste(smallGame);
        user.clickButton("Show clashes");
        user.clickSpot(7);
        user.press(Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(annotationsOf(user).marks[7], only(4));
        user.clickButton("Show clashes");
        QCOMPARE(annotationsOf(user).marks[7], 0U);
    }

    void automaticMarksAreStruckOutAndTheChoiceOutlastsThePuzzle() {
        User user("sudoku");
        user.clickButton("Automatic marks");
        user.paste(smallGame);
        QCOMPARE(annotationsOf(user).marks[7], only(1) | only(2));
        user.clickButton("Marks");
        typeAt(user, 7, "1");
        QCOMPARE(annotationsOf(user).marks[7], only(2));
        user.undo();
        QCOMPARE(annotationsOf(user).marks[7], only(1) | only(2));
    }

    void aDigitChosenFirstIsHighlightedAndClickedIn() {
        User user("sudoku");
        user.paste(smallGame);
        user.clickButton("Digit first");
        user.type("4");
        QCOMPARE(annotationsOf(user).highlight, 4);
        user.clickSpot(3);
        user.clickSpot(10);
        user.clickSpot(10);
        user.clickSpot(12, Qt::RightButton);
        QCOMPARE(user.field("entries"), QJsonArray({"...4", "....", "....", "...."}));
        QCOMPARE(user.field("marks")[3], "4 . . .");
    }

    void theFirstMistakeIsTheFirstPlayed() {
        User user("sudoku");
        user.paste(smallGame);
        typeAt(user, 1, "2");
        QVERIFY(user.askFor("Find mistake").endsWith("is right."));
        typeAt(user, 15, "4");
        typeAt(user, 3, "2");
        QCOMPARE(user.askFor("Find mistake"), "r4c4 is not 4.");
        QVERIFY(std::ranges::count(annotationsOf(user).faults, 15) > 0);
        user.clickButton("Take all back");
        QCOMPARE(user.field("entries"), QJsonArray({".2..", "....", "....", "...."}));
    }

    void aHintFirstTellsOfATrueDigitThatWasStruckOut() {
        User user("sudoku");
        user.paste(smallGame);
        user.clickButton("Automatic marks");
        user.clickSpot(7);
        user.press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(user.askFor("hint").startsWith("2 is missing from the marks of r2c4"));
        user.clickButton("Take it back");
        QCOMPARE(user.field("struck"), QJsonArray());
    }

    void aHintComesInThreeStagesAndIsAppliedAndUndone() {
        User user("sudoku");
        user.paste(smallGame);
        user.askFor("hint");
        QCOMPARE(user.read("advice-title"), "Where to look");
        QVERIFY(!annotationsOf(user).spotlight.empty());
        user.askFor("Technique");
        QVERIFY(!user.read("advice-note").isEmpty() && !annotationsOf(user).step);
        const QString sentence = user.askFor("Show step");
        const auto placed = annotationsOf(user).step->placements.front();
        QVERIFY(sentence.contains(user.puzzle().name(u"cell", placed.cell)));
        user.askFor("Apply");
        QCOMPARE(sudoku::digitIn(user.scene().board[placed.cell]), placed.digit);
        QCOMPARE(user.read("advice-text"), "");
        user.undo();
        QCOMPARE(user.field("entries"), QJsonArray());
    }

    void hintsAloneSolveAPuzzleThatNeedsMarks() {
        User user("sudoku");
        user.chooseMenu({"Puzzle", "Examples", "Hints: an X-wing"});
        QTRY_COMPARE(user.read("rating"), "Hard · 3.2");
        QStringList titles;
        while (!user.read("caption").startsWith("Solved") && titles.size() < 200) {
            showNextStep(user);
            titles.append(user.read("advice-title"));
            user.type("?");
        }
        QVERIFY(user.read("caption").startsWith("Solved"));
        QVERIFY(!titles.filter("X-wing").isEmpty());
        QCOMPARE(user.field("autoMarks"), true);
    }

    void theCasesOfAForcingChainAreDrawnOneAtATime() {
        User user("sudoku");
        sudoku::chooseTechniques(
            sudoku::logic::techniquesNamed("intersections,subsets,cell-forcing-chain,region-forcing-chain"));
        const auto restore =
            qScopeGuard([] { sudoku::chooseTechniques(sudoku::logic::TechniqueSet::all()); });
        user.paste("..734.....5.......8......74..2..8.4.3..5....69....28.....4..6.1.9...5...6..78....");
        showNextStep(user);
        for (int step = 0; step < 100 && !user.read("advice-text").contains("every case"); ++step) {
            user.type("?");
            showNextStep(user);
        }
        const std::size_t allLinks = annotationsOf(user).step->links.size();
        user.clickButton("Draw case 1 alone");
        QVERIFY(user.read("advice-note").startsWith("The board shows case 1"));
        QVERIFY(!annotationsOf(user).step->links.empty() &&
                annotationsOf(user).step->links.size() < allLinks);
    }

    void watchingLogicGivesEachStepItsWholeSentence() {
        User user("sudoku");
        user.paste(smallGame);
        user.pick("method", sudoku::kind().method("logic").title);
        user.beginWatching();
        QVERIFY(user.step().contains(" = "));
        QVERIFY(user.puzzle().caption(user.scene().step).contains(user.read("advice-text").simplified()));
        QVERIFY(!user.read("advice-text").isEmpty());
    }

    void timeIsSavedButNeitherFillsNorFollowsTheHistory() {
        User user("sudoku");
        user.paste(smallGame);
        user.letSecondsPass(5);
        QCOMPARE(user.read("time"), "0:00");
        typeAt(user, 1, "2");
        user.letSecondsPass(61);
        user.undo();
        QVERIFY(!user.tab().document().canUndo());
        QCOMPARE(user.read("time"), "1:01");
        typeAt(user, 1, "2");
        user.chooseMore("Restart");
        QCOMPARE(user.read("time"), "0:00");
        QCOMPARE(user.field("entries"), QJsonArray());
        user.undo();
        QCOMPARE(user.read("time"), "1:01");
        user.chooseMore("Hide the Timer");
        QCOMPARE(user.read("time"), "");
        QCOMPARE(user.tab().document().currentDraft().fields["seconds"], 61);
    }

    void aGameInProgressIsSavedAndOpensAsItWas() {
        User user("sudoku");
        user.paste(smallGame);
        user.letSecondsPass(0);
        typeAt(user, 1, "2");
        user.clickButton("Marks");
        typeAt(user, 7, "121");
        user.clickButton("Colours");
        user.dragOver({4, 5});
        user.clickButton("■");
        user.clickButton("highlight-3");
        user.letSecondsPass(7);
        user.answerNext(user.pathFor("game.puzzle"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        const QImage before = QImage::fromData(user.exportAs("png"));
        user.chooseMenu({"Puzzle", "Examples", "Empty grid"});
        user.openFile(user.pathFor("game.puzzle"));
        QCOMPARE(user.field("colours")[1], "BB..");
        QCOMPARE(user.field("order"), "r1c2 r2c4-1");
        QCOMPARE(user.read("time"), "0:07");
        QCOMPARE(QImage::fromData(user.exportAs("png")), before);
    }

    void newSymbolsKeepEveryDigitAndANumberCanBeTyped() {
        User user("sudoku");
        user.pick("box", "12 × 12");
        user.clickButton("Entries");
        typeAt(user, 0, "\n11\n");
        user.clickSpot(1);
        user.press(Qt::Key_C, Qt::ShiftModifier);
        user.fillIn("alphabet", "mnopqrstuvwx");
        QCOMPARE(user.field("entries")[0], "w...........");
        QVERIFY(user.field("marks")[0].toString().startsWith(". x ."));
    }

    void aPencilMarkGridShowsWhatItAllows() {
        User user("sudoku");
        user.paste(
            R"({"format": 1, "puzzle": "sudoku", "box": [2, 2], "grid": ["....", "....", "....", "...."],
                       "candidates": ["12 234 34 14", "34 34 12 12", "12 12 34 34", "34 34 12 12"]})");
        QCOMPARE(annotationsOf(user).marks[0], only(1) | only(2));
        typeAt(user, 0, "3");
        QCOMPARE(user.read("caption"), "A rule is broken at r1c1.");
    }

    void damagedPlayFieldsAreRefusedWithTheirPlace_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* field, const QJsonValue& value, const char* cause) {
            QTest::newRow(field) << field << value << cause;
        };
        row("order", "r1c2 r10c1", "r10c1");
        row("colours", QJsonArray::fromStringList(QStringList(9, "..J......")), "r1c3");
        row("markColours", "r1c2:A", "r1c2:A");
        row("lines", "r1c2=r1c2:A", "not a line");
        row("corners", QJsonArray{"12"}, "1 row");
        row("regionDraft", QJsonArray{"AAA"}, "1 row");
        row("highlight", 10, "no digit 10");
        row("timer", "yes", "neither true nor false");
    }

    void damagedPlayFieldsAreRefusedWithTheirPlace() {
        QFETCH(const QString, field);
        QFETCH(const QJsonValue, value);
        QFETCH(const QString, cause);
        try {
            validate(Draft{&sudoku::kind(), {{field, value}}});
            QFAIL("it was accepted");
        } catch (const InputError& error) {
            QCOMPARE(error.field(), field);
            QVERIFY2(error.cause().contains(cause), error.what());
        }
    }
};

const bool added = testing::addSuite<SudokuPlayTest>("sudoku_play");

} // namespace puzzlebench::sudoku_play_test

#include "sudoku_play_test.moc"
