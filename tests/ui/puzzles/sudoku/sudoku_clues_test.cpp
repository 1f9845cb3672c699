#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/rule_fields.h"
#include "tests/support/sudoku_rules.h"
#include "tests/support/sudokus.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/puzzles/sudoku/drawing/painter.h"
#include "ui/puzzles/sudoku/panels/controls.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QTableWidget>
#include <QTest>

#include <ranges>

namespace puzzlebench::sudoku_clues_test {

using namespace testing;

namespace {

using namespace sudoku;

Annotations annotationsOf(User& user) {
    return std::any_cast<Annotations>(user.scene().notes);
}

const Clues& cluesOf(User& user) {
    return static_cast<const Sudoku&>(user.puzzle()).layout().clues();
}

void chooseRule(User& user, const QString& words) {
    user.press(Qt::Key_L, Qt::ControlModifier);
    user.type(words);
    user.press(Qt::Key_Return);
}

/// At a point in cells from the grid's top left corner.
void clickAt(User& user, QPointF point, Qt::MouseButton button = Qt::LeftButton) {
    BoardWidget& board = user.tab().board();
    board.setFocus();
    QTest::mouseClick(board.viewport(), button, {},
                      board.toPixels({editorOf(board).game().geometry().place(point), QSizeF(0.1, 0.1)})
                          .center()
                          .toPoint());
}

QImage pictureOf(const SudokuPtr& puzzle, const Theme& theme) {
    QImage image(200, 200, QImage::Format_RGB32);
    image.fill(theme.paper);
    QPainter device(&image);
    paintInto(device, image.rect(), SudokuPainter(puzzle), {.board = puzzle->start()}, theme);
    return image;
}

} // namespace

class SudokuCluesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyRuleIsInThePaletteAndIsFoundByItsWords() {
        User user("sudoku");
        user.press(Qt::Key_L, Qt::ControlModifier);
        const auto* list = user.tab().findChild<QListWidget*>("rule-palette");
        QCOMPARE(list->count(), std::ssize(constraintKinds()));
        QVERIFY(!list->item(list->count() - 1)->icon().isNull());
        user.type("german");
        QCOMPARE(list->currentItem()->text(), "Whispers");
        QVERIFY(user.read("rule-sentence").startsWith("Neighbours on a whisper line"));
        user.type("xyz");
        QCOMPARE(user.read("rule-sentence"), "No rule has those words.");
        chooseRule(user, "disjoint");
        QCOMPARE(user.field("rules"), QJsonArray{"disjoint-groups"});
        user.clickButton("Disjoint groups");
        QCOMPARE(user.field("rules"), QJsonArray());
    }

    void aLineIsDrawnLengthenedTurnedAndErased() {
        User user("sudoku");
        chooseRule(user, "thermo");
        user.dragOver({0, 1, 11, 12, 11});
        QVERIFY(cluesOf(user) == Clues({{&thermometers, {0, 1, 11}}}));
        user.dragOver({11, 20});
        user.clickButton("Reverse");
        QVERIFY(cluesOf(user) == Clues({{&thermometers, {20, 11, 1, 0}}}));
        user.undo();
        QCOMPARE(cluesOf(user).front().cells.front(), 0);
        user.clickSpot(1, Qt::RightButton);
        QVERIFY(cluesOf(user).empty());
    }

    void cluesAreDrawnByKeysAlone() {
        User user("sudoku");
        chooseRule(user, "arrow");
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Space);
        user.press(Qt::Key_Return);
        user.type("2");
        chooseRule(user, "xv");
        user.press(Qt::Key_Down, Qt::ShiftModifier);
        user.type("v");
        chooseRule(user, "quad");
        user.press(Qt::Key_Space);
        user.type("129");
        user.press(Qt::Key_Backspace);
        chooseRule(user, "little");
        user.press(Qt::Key_Left);
        user.press(Qt::Key_Left);
        user.press(Qt::Key_Space);
        user.press(Qt::Key_Space);
        user.type("15");
        QCOMPARE(user.field("clues"), writeClues({}, {{&arrows, {0, 1, 11}, 2},
                                                      {&xvMarks, {11, 20}, 5},
                                                      {&quadruples, {20, 21, 29, 30}, {}, {1, 2}},
                                                      {&littleKillers, {18, 10, 2}, 15}})
                                          .value("clues"));
    }

    void markersAndOutsideCluesGoWhereTheClickIs() {
        User user("sudoku");
        chooseRule(user, "black dot");
        clickAt(user, {1.5, 2.05});
        user.type("3");
        chooseRule(user, "odd");
        user.dragOver({40, 41});
        user.clickSpot(40);
        chooseRule(user, "sandwich");
        clickAt(user, {9.5, 1.5});
        user.clickButton("1");
        user.clickButton("2");
        QCOMPARE(user.field("clues"), writeClues({}, {{&blackDots, {10, 19}, 3},
                                                      {&oddCells, {41}},
                                                      {&sandwiches, rayFrom({}, 1, 8, 0, -1), 12}})
                                          .value("clues"));
        QVERIFY(user.read("combinations").startsWith("Combinations: "));

        chooseRule(user, "select");
        clickAt(user, {1.5, 2});
        QVERIFY(user.read("caption").startsWith("The black dot at r2c2."));
        user.press(Qt::Key_Delete);
        clickAt(user, {9.5, 1.5}, Qt::RightButton);
        QVERIFY(cluesOf(user) == Clues({{&oddCells, {41}}}));
    }

    void aCloneTakesTwoStrokesAndARelationItsPairs() {
        User user("sudoku");
        chooseRule(user, "clones");
        user.dragOver({0, 1});
        user.dragOver({30, 31});
        QVERIFY(cluesOf(user) == Clues({{&clones, {0, 1, 30, 31}}}));
        chooseRule(user, "custom pair lines");
        user.leaveDialogsAlone();
        user.dragOver({9, 10});
        auto* table = user.tab().findChild<QTableWidget*>("pairs");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualItemRect(table->item(1, 4)).center());
        QTest::keyClick(table->window(), Qt::Key_Return);
        QVERIFY(cluesOf(user).back() == Clue({&relationLines, {9, 10}, {}, {2, 5}}));
    }

    void cagesMayOverlapAndGoWithoutASum() {
        User user("sudoku");
        user.clickButton("Cages");
        user.dragOver({0, 1});
        user.type("3");
        QCOMPARE(user.read("combinations").remove(QChar(0x202F)), "Combinations: 1+2");
        user.clickButton("Overlap");
        user.dragOver({10, 1, 2});
        user.press(Qt::Key_Return);
        QVERIFY(cluesOf(user) == Clues({{&killerCages, {0, 1}, 3}, {&killerCages, {1, 2, 10}}}));
    }

    void theSetterIsToldWhatIsLeftAndWhatConflicts() {
        User user("sudoku");
        user.pick("box", "4 × 4");
        QTRY_COMPARE(user.read("solution-count"), "288 solutions");
        user.clickButton("True candidates");
        chooseRule(user, "thermo");
        user.dragOver({0, 1, 2, 3});
        user.dragOver({4, 5});
        user.dragOver({6, 7});
        QTRY_VERIFY(!annotationsOf(user).deciding.empty());
        QCOMPARE(user.read("solution-count"), "4 solutions");
        QCOMPARE(annotationsOf(user).spotlight.size(), 8U);
        user.clickButton("Make unique");
        QTRY_COMPARE(user.read("solution-count"), "1 solution");
        QCOMPARE(annotationsOf(user).ringed.cells.size(), 2U);
        user.undo();

        chooseRule(user, "even");
        user.clickSpot(2);
        QTRY_COMPARE(user.read("fault"), "These conflict, and each of them is needed for that: the "
                                         "thermometer at r1c1; the grey square at r1c3.");
        QCOMPARE(annotationsOf(user).conflict.clues.size(), 2U);
    }

    void aPastedLinkShowsItsWordsAsText() {
        User user("sudoku");
        user.paste(
            R"({"size": 4, "title": "<i>T</i>", "author": "A", "ruleset": "Only <b>this</b>.", "grid": [[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]})");
        QCOMPARE(user.read("credits"), "<i>T</i> by A");
        QCOMPARE(user.read("ruleset"), "Only <b>this</b>.");
        user.solve();
        QVERIFY(user.read("remark").contains("rules text is not interpreted"));
        user.leaveDialogsAlone();
        user.clickButton("Title and rules");
        auto* title = user.tab().findChild<QLineEdit*>("new-title");
        QTest::keyClick(title, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(title, "New");
        QTest::keyClick(title, Qt::Key_Return);
        QCOMPARE(user.field("title"), "New");
        QVERIFY(user.window().windowTitle().startsWith("New by A"));
    }

    void everyClueShowsInBothThemes() {
        const Shape shape{2, 2};
        Dice dice(1);
        for (const Theme* theme : {&Theme::light(), &Theme::dark()}) {
            std::vector<QImage> seen{pictureOf(blankSudoku(shape), *theme)};
            for (const ConstraintKind* rule : drawnKinds() | std::views::drop(1)) {
                const QImage picture =
                    pictureOf(blankSudoku(shape, {randomClue(*rule, shape, dice)}), *theme);
                QVERIFY2(std::ranges::count(seen, picture) == 0, rule->id);
                seen.push_back(picture);
            }
        }
    }

    void aSetterStartsFromAnEmptyGrid() {
        User user("sudoku");
        user.clickButton("New puzzle");
        user.pick("new-size", "6 × 6");
        user.clickButton("Empty grid");
        QCOMPARE(user.puzzle().start(), Board(36));
    }

    void aNewPuzzleCanHaveDrawnClues() {
        User user("sudoku");
        user.clickButton("New puzzle");
        user.pick("new-size", "6 × 6");
        user.clickButton("Thermometers");
        user.clickButton("Generate");
        QTRY_VERIFY(!cluesOf(user).empty());
        QVERIFY(cluesOf(user).front().kind == &thermometers);
    }
};

const bool added = testing::addSuite<SudokuCluesTest>("sudoku_clues");

} // namespace puzzlebench::sudoku_clues_test

#include "sudoku_clues_test.moc"
