#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/puzzles/sudoku/editing/editor.h"

#include <QLineEdit>

namespace puzzlebench::sudoku_setting_test {

using namespace testing;

namespace {

sudoku::Annotations annotationsOf(User& user) {
    return std::any_cast<sudoku::Annotations>(user.scene().notes);
}

void typeInto(User& user, const char* name, const QString& text) {
    auto* input = user.tab().findChild<QLineEdit*>(name);
    QTest::keyClick(input, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(input, text);
}

void clickAndWait(User& user, const QString& button) {
    user.clickButton(button);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    User::waitUntil([&] { return !user.tab().workspace().canStop(); });
}

/// Returns the pages.
qsizetype savePdf(User& user) {
    const QString path = user.pathFor("puzzles.pdf");
    user.answerNext(path);
    user.clickButton("Save as PDF");
    User::waitUntil([&] { return !user.read("print-message").isEmpty(); });
    return contentOf(path).count("/Type /Page\n");
}

} // namespace

class SudokuSettingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rulesCombineAndASizeKeepsThoseItAllows() {
        User user("sudoku");
        user.clickButton("Windoku");
        user.clickButton("Diagonals");
        QCOMPARE(user.field("rules"), QJsonArray({"diagonals", "windoku"}));
        user.pick("box", "6 × 6");
        QCOMPARE(user.field("rules"), QJsonArray({"diagonals"}));
    }

    void rulesThatContradictEachOtherArePointedAt() {
        User user("sudoku");
        user.pick("box", "4 × 4");
        user.clickButton("Anti-king");
        QTRY_VERIFY(!user.read("fault").isEmpty());
        QVERIFY(!annotationsOf(user).conflict.clues.empty());
        user.undo();
        QCOMPARE(user.read("fault"), "");
    }

    void regionsAreADraftUntilTheyAreWellFormed() {
        User user("sudoku");
        user.pick("box", "4 × 4");
        user.clickButton("Regions");
        user.dragOver({1, 2});
        QCOMPARE(user.read("caption"), "A region needs 4 cells, but A has 5, B has 3.");
        QCOMPARE(user.field("regions"), QJsonArray());
        user.dragOver({6, 5});
        QCOMPARE(user.field("regions"), QJsonArray({"AAAB", "ABBB", "CCDD", "CCDD"}));
        QCOMPARE(user.field("regionDraft"), QJsonArray());

        user.clickSpot(15);
        user.type("a");
        QVERIFY(user.read("caption").startsWith("No edge joins r4c4 to the rest of region A."));
        QCOMPARE(annotationsOf(user).faults, sudoku::Cells{15});
        user.clickButton("Boxes");
        QCOMPARE(user.field("regions"), QJsonArray());
    }

    void regionsAreDrawnFromNothing() {
        User user("sudoku");
        user.pick("box", "4 × 4");
        user.clickButton("Regions");
        user.clickButton("Clear");
        user.dragOver({0, 1, 2, 6});
        user.dragOver({3, 7, 11, 15});
        user.dragOver({5, 4, 8, 12});
        QVERIFY(user.read("caption").startsWith("No region holds r3c2"));
        user.dragOver({9, 10, 14, 13});
        QCOMPARE(user.field("regions"), QJsonArray({"AAAB", "CCAB", "CDDB", "CDDB"}));
        user.undo();
        QCOMPARE(user.field("regionDraft")[3], "C..B");
    }

    void cagesAreDrawnByMouseAndByKeyboard() {
        User user("sudoku");
        const auto cages = [&] {
            return static_cast<const sudoku::Sudoku&>(user.puzzle()).layout().cluesOf(sudoku::killerCages);
        };
        user.clickButton("Cages");
        user.dragOver({0, 1, 10});
        QCOMPARE(user.read("caption"), "Type the sum of 3 cells, from 6 to 24. Enter adds it without one.");
        user.clickButton("1");
        QVERIFY(cages().empty());
        user.clickButton("5");
        QCOMPARE(cages().front().value, 15);
        QCOMPARE(cages().front().cells, sudoku::Cells({0, 1, 10}));

        user.press(Qt::Key_Down);
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        user.type("19");
        QVERIFY(user.read("caption").contains("between 3 and 17"));
        user.type("8");
        QCOMPARE(cages().back().cells, sudoku::Cells({19, 20}));

        user.clickSpot(1);
        user.type("7");
        QCOMPARE(cages().back().value, 7);
        user.clickSpot(10, Qt::RightButton);
        QCOMPARE(std::ssize(cages()), 1);
    }

    void aSetterSeesSpareGivensAndPossibleDigits() {
        User user("sudoku");
        user.pick("box", "4 × 4");
        user.clickSpot(0);
        user.type("1234");
        clickAndWait(user, "Redundant clues");
        QCOMPARE(annotationsOf(user).ringed.cells, sudoku::Cells({0, 1, 2, 3}));
        QTRY_COMPARE(user.read("solution-count"), "12 solutions");
        user.clickButton("True candidates");
        QTRY_VERIFY(!annotationsOf(user).marks.empty());
        QCOMPARE(annotationsOf(user).marks[4], sudoku::only(3) | sudoku::only(4));
    }

    void aNewPuzzleHasTheLevelAskedForAndFollowsItsSeed() {
        User user("sudoku");
        const QJsonValue classic = user.field("grid");
        QJsonArray grids;
        for (int time = 0; time < 2; ++time) {
            user.clickButton("New puzzle");
            user.pick("level", "Hard");
            typeInto(user, "seed", "7");
            clickAndWait(user, "Generate");
            QTRY_VERIFY(user.read("rating").startsWith("Hard"));
            grids.append(user.field("grid"));
            user.press(Qt::Key_Left, Qt::AltModifier);
            QCOMPARE(user.field("grid"), classic);
        }
        QCOMPARE(grids[0], grids[1]);
    }

    void aNewPuzzleCanBeAKillerOnAJigsaw() {
        User user("sudoku");
        user.clickButton("New puzzle");
        user.pick("new-size", "6 × 6");
        user.pick("new-regions", "A new jigsaw");
        user.pick("new-cages", "New killer cages");
        typeInto(user, "seed", "x");
        user.clickButton("Generate");
        QVERIFY(user.read("options-note").startsWith("The seed must be"));
        typeInto(user, "seed", "1");
        clickAndWait(user, "Generate");
        QCOMPARE(user.field("regions").toArray().size(), 6);
        QVERIFY(!user.field("cages").toArray().isEmpty());
        QTRY_COMPARE(user.read("headline"), "One solution");
    }

    void generatingCanBeStopped() {
        User user("sudoku");
        const QJsonValue classic = user.field("grid");
        user.clickButton("New puzzle");
        user.pick("new-size", "25 × 25");
        user.pick("level", "Extreme");
        user.clickButton("Generate");
        QVERIFY(user.tab().workspace().canStop());
        user.press(Qt::Key_Escape);
        User::waitUntil([] { return liveWorkers() == 0; });
        QCOMPARE(user.field("grid"), classic);
    }

    void theOpenPuzzleIsPrintedWithItsSolutionAtTheBack() {
        User user("sudoku");
        user.clickButton("Print");
        QCOMPARE(savePdf(user), 2);
        QCOMPARE(user.read("print-message"), "Saved puzzles.pdf: 1 puzzle on 2 pages.");
    }

    void newPuzzlesFillTheirPages_data() {
        QTest::addColumn<QString>("perPage");
        QTest::addColumn<int>("pages");
        QTest::newRow("two") << "2" << 4 + 2;
        QTest::newRow("six") << "6" << 2 + 2;
    }

    void newPuzzlesFillTheirPages() {
        QFETCH(const QString, perPage);
        User user("sudoku");
        user.clickButton("Print");
        user.pick("source", "New puzzles");
        user.pick("new-size", "6 × 6");
        user.pick("per-page", perPage);
        typeInto(user, "count", "7");
        QTEST(static_cast<int>(savePdf(user)), "pages");
    }

    void theRowsOfACollectionArePrintedWithoutTheDamagedOnes() {
        User user("sudoku");
        const QString line = user.puzzle().describe(user.puzzle().start());
        user.paste(QStringList({line, line.chopped(1), line}).join('\n'));
        QTRY_COMPARE(user.tab().workspace().collection()->puzzlesShown().count, 3);
        user.chooseMenu({"File", "Print"});
        user.pick("source", "The rows shown (3)");
        user.clickButton("Solutions at the back");
        QCOMPARE(savePdf(user), 1);
        QVERIFY(user.read("print-message").endsWith("2 puzzles on 1 page. Left out as not valid: 1."));
    }

    void aStoppedPrintWritesNothing() {
        User user("sudoku");
        user.clickButton("Print");
        user.pick("source", "New puzzles");
        user.pick("new-size", "25 × 25");
        typeInto(user, "count", "1000");
        user.answerNext(user.pathFor("never.pdf"));
        user.clickButton("Save as PDF");
        user.clickButton("close-or-stop");
        User::waitUntil([] { return liveWorkers() == 0; });
        QCOMPARE(user.read("print-message"), "Stopped.");
        QVERIFY(!QFile::exists(user.pathFor("never.pdf")));
    }
};

const bool added = testing::addSuite<SudokuSettingTest>("sudoku_setting");

} // namespace puzzlebench::sudoku_setting_test

#include "sudoku_setting_test.moc"
