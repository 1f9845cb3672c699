#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/collection/collection_panel.h"
#include "ui/shell/tab_layout.h"

#include <QHeaderView>
#include <QTableView>

namespace puzzlebench::collection_test {

using namespace testing;

namespace {

const char* const sums = "AB + AB = BC\nA + = B\nA + A = B\nA + B = C\n";

/// Someone at a table.
class Reader : public User {
public:
    explicit Reader(const QString& text) : User("tiles") {
        paste(text);
        settle();
    }

    OpenCollection& source() { return tab().collection()->source(); }
    QTableView& view() { return *tab().findChild<QTableView*>("collection-rows"); }
    void settle() {
        waitUntil([this] { return !source().isBusy() && !source().isArranging(); });
    }

    int columnOf(const QString& label) {
        const auto& headings = source().table().headings();
        return static_cast<int>(std::ranges::find(headings, label, &collection::Heading::label) -
                                headings.begin());
    }
    QString cells(const QString& label) {
        settle();
        QStringList texts;
        for (int row = 0; row < view().model()->rowCount(); ++row)
            texts.append(view().model()->index(row, columnOf(label)).data().toString());
        return texts.join('|');
    }
    void clickRow(int row) {
        QTest::mouseClick(view().viewport(), Qt::LeftButton, {},
                          view().visualRect(view().model()->index(row, 1)).center());
    }
    void clickHeading(const QString& label) {
        QHeaderView& header = *view().horizontalHeader();
        const int column = columnOf(label);
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(column) + header.sectionSize(column) / 2, 8});
    }
    int selectedRow() { return view().selectionModel()->selectedRows().value(0).row(); }
    QString equation() { return field("equations")[0].toString(); }
    QByteArray exportRows(const QString& form, const QString& fileName) {
        answerNext(pathFor(fileName));
        chooseMenu({"Collection", "Export the Rows Shown", form});
        waitUntil([&] { return read("report").contains(fileName); });
        return contentOf(pathFor(fileName));
    }
};

} // namespace

class CollectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRowOpensByAClickOrByKeys() {
        Reader user(sums);
        QCOMPARE(user.selectedRow(), 0);
        user.clickRow(2);
        QTRY_COMPARE(user.equation(), "A + A = B");
        user.press(Qt::Key_End);
        QTRY_COMPARE(user.equation(), "A + B = C");
        user.press(Qt::Key_Return);
        QVERIFY(user.tab().board().hasFocus());
        user.press(Qt::Key_F4, Qt::ShiftModifier);
        QTRY_COMPARE(user.equation(), "A + A = B");
        QCOMPARE(user.selectedRow(), 2);
    }

    void aBadRowTellsItsCauseAndLeavesTheBoard() {
        Reader user(sums);
        user.clickButton("Dismiss");
        user.clickRow(1);
        QTRY_VERIFY(user.read("error").startsWith("Line 2"));
        QCOMPARE(user.equation(), "AB + AB = BC");
        user.clickButton("Only the 1 invalid");
        QVERIFY(user.cells("Puzzle").startsWith("Invalid: line 2"));
        QCOMPARE(user.read("row-count"), "1 of 4 rows shown");
    }

    void anotherRowSetsEditsAsideButNoPlainRow() {
        Reader user(sums);
        user.clickButton("base-more");
        QCOMPARE(user.selectedRow(), -1);
        user.clickRow(2);
        QTRY_COMPARE(user.equation(), "A + A = B");
        user.clickRow(0);
        QTRY_COMPARE(user.equation(), "AB + AB = BC");
        user.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(user.field("base"), 11);
    }

    void solvedRowsAreSortedFilteredAndHandedOut() {
        Reader user(sums);
        user.clickHeading("Solutions");
        user.clickButton("Solve All");
        QCOMPARE(user.cells("Solutions"), "4|5|32|");
        QVERIFY(user.read("report").startsWith("Solved 3 puzzles in"));
        user.clickHeading("Solutions");
        QCOMPARE(user.cells("No."), "4|1|3|2");
        QCOMPARE(user.selectedRow(), 1);
        const PuzzleRows handed = user.tab().workspace().collection()->puzzlesShown();
        QVERIFY(handed.count == 4 && !handed.at(3));
        QCOMPARE(handed.at(0)->draft().fields["equations"][0], "A + B = C");

        user.fillIn("filter-Solutions", "<6");
        QCOMPARE(user.cells("No."), "1|3");
        user.fillIn("filter-Time", "5");
        QVERIFY(user.read("filter-error").contains("unit"));
        user.chooseMenu({"Collection", "Filter by This Row", "Clear the Filters"});
        QCOMPARE(user.read("filter-error"), "");
        user.settle();
        user.chooseMenu({"Collection", "Filter by This Row", "Filter by Solutions", "All but 5"});
        QCOMPARE(user.cells("No."), "4|3");
    }

    void theRowsShownAreExportedAndOpenAgain() {
        Reader user(sums);
        user.press(Qt::Key_F5, Qt::ControlModifier);
        user.chooseMenu({"Collection", "Sort By", "Largest First"});
        user.press(Qt::Key_F, Qt::ControlModifier);
        user.type("a + \n");
        QCOMPARE(user.cells("No."), "4|3");
        QVERIFY(user.exportRows("Table as CSV", "some.csv").contains("\r\n4,A + B = C,"));
        QCOMPARE(user.exportRows("Each Puzzle as Line of Text", "some.txt"), "A + B = C\nA + A = B\n");
        user.openFile(user.pathFor("some.txt"));
        QCOMPARE(user.cells("Puzzle"), "A + B = C|A + A = B");
    }

    void sudokuLinesHaveCluesRatingsAndSolutions() {
        const PuzzlePtr classic = make("sudoku");
        const QString line = classic->describe(classic->start());
        const QString empty(81, '.');
        Reader user(line + '\n' + QString(81, '0') + "\n11" + empty.sliced(2));
        QCOMPARE(user.cells("Clues"), QString("%1|0|2").arg(81 - line.count('.')));
        user.clickButton("Solve All");
        QCOMPARE(user.cells("Solutions"), "1|2+|0");
        QCOMPARE(user.cells("Rating"), "||");
        user.clickButton("Rate All");
        QVERIFY(user.cells("Rating").section('|', 0, 0).toDouble() > 0);
        user.fillIn("filter-Solutions", "1+");
        user.settle();
        QVERIFY(user.exportRows("Table as CSV", "some.csv").contains(answerOf(*classic)));
        QCOMPARE(user.exportRows("Each Puzzle as Line of Givens", "some.txt"),
                 (line + '\n' + empty + '\n').toLatin1());
    }

    void solveAllUsesTheChosenMethodAndCanBeStopped() {
        Reader user("A + A = B\n?+?+?+?+?+?+?+?+?+?+?+? = ? * 1000\n");
        user.pick("method", "Box by box");
        user.clickButton("Solve All");
        QTRY_COMPARE(user.source().table().shown(0, user.columnOf("Solutions")), "4");
        QCOMPARE(user.source().table().answers().method(), "permute");
        QTRY_VERIFY(user.read("progress").startsWith("Solving: 1"));
        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("report"), "Solving was stopped after 1 of 2.");
        QTRY_COMPARE(liveWorkers(), 0);
    }

    void stoppedReadingChangesNothing() {
        User user("equations");
        user.window().files().openText(QString(sums).repeated(10'000));
        user.clickButton("stop-task");
        QTRY_COMPARE(liveWorkers(), 0);
        QVERIFY(!user.window().files().isLoading() && !user.tab().collection());
    }

    void theTableIsHiddenBroughtBackAndClosed() {
        Reader user(sums);
        user.clickButton("Hide the table");
        QCOMPARE(user.read("row-count"), "");
        user.paste("X + X = Y");
        user.press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(user.read("row-count"), "4 rows");
        QCOMPARE(user.selectedRow(), -1);
        user.chooseMenu({"Collection", "Close the Collection"});
        user.press(Qt::Key_F4);
        QVERIFY(!user.tab().collection());
    }

    void theBoardKeepsItsRoomAtEveryWidth() {
        const int least = 440; // about its height there, less the caption and the tools
        for (int width = 1024; width < 2600; ++width) {
            const TabLayout places({width, 580}, true);
            QVERIFY(places.board.width() >= least && places.board.height() == 580);
            QRegion covered;
            for (const QRect& part : {places.table, places.rules, places.board, places.answer}) {
                QVERIFY(!part.isEmpty() && !covered.intersects(part));
                covered += part;
            }
            QCOMPARE(covered, QRegion(0, 0, width, 580));
        }
    }
};

const bool added = testing::addSuite<CollectionTest>("collection");

} // namespace puzzlebench::collection_test

#include "collection_test.moc"
