#include "solvers/files/saving.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QLabel>
#include <QMimeData>

namespace puzzlebench::shell_test {

using namespace testing;

namespace {

const char* const smallPuzzle = "1.3..4..2..3..2.\n";

void typeAGiven(User& user) {
    user.clickButton("Givens");
    user.clickSpot(0);
    user.type("1");
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSavedPuzzleOpensInItsOwnTabAndAmongTheRecentFiles() {
        User user("sudoku");
        const QString path = user.pathFor("mine.puzzle");
        typeAGiven(user);
        const QJsonValue grid = user.field("grid");
        QVERIFY(user.window().isWindowModified());
        user.answerNext(path);
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!user.window().isWindowModified());
        QVERIFY(user.window().windowTitle().startsWith("mine.puzzle"));

        user.chooseMenu({"Puzzle", "Examples", "Empty grid"});
        user.chooseMenu({"Puzzle", "Stamps"});
        user.chooseMenu({"File", "Open Recent", path});
        QTRY_COMPARE(user.field("grid"), grid);
        user.clickButton("Givens");
        user.type("2");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(contentOf(path).contains("\"12.34"));
    }

    void saveNeverOverwritesAnImportedFile() {
        User user("sudoku");
        saveBytes(user.pathFor("import.txt"), smallPuzzle);
        user.openFile(user.pathFor("import.txt"));
        user.answerNext(user.pathFor("copy"));
        user.clickButton("Save");
        QCOMPARE(contentOf(user.pathFor("import.txt")), smallPuzzle);
        QVERIFY(contentOf(user.pathFor("copy.puzzle")).contains("sudoku"));
    }

    void aFailedSaveIsToldAndTheEditsStay() {
        User user("sudoku");
        QVERIFY(QDir().mkdir(user.pathFor("gone")));
        user.answerNext(user.pathFor("gone/mine.puzzle"));
        user.clickButton("Save");
        QVERIFY(QDir(user.pathFor("gone")).removeRecursively());
        typeAGiven(user);
        user.clickButton("Save");
        QVERIFY(user.read("error").startsWith("Cannot write"));
        QVERIFY(user.tab().document().isModified());
    }

    void badInputIsToldInPlaceAndChangesNothing() {
        User user("sudoku");
        typeAGiven(user);
        const QJsonValue grid = user.field("grid");
        user.paste("<b>Title</b>\n" + QString(80, '.'));
        QVERIFY2(user.read("error").contains("Line 2: the line has 80 cells"),
                 qPrintable(user.read("error")));
        QCOMPARE(user.field("grid"), grid);
        user.clickButton("Dismiss");
        QCOMPARE(user.read("error"), "");
    }

    void eachTabHasItsOwnHistory() {
        User user("sudoku");
        typeAGiven(user);
        user.chooseMenu({"Puzzle", "Stamps"});
        user.clickButton("cut-more");
        user.undo();
        user.undo();
        QCOMPARE(user.field("cut"), 5);
        user.clickButton("Redo");
        QCOMPARE(user.field("cut"), 6);
        user.chooseMenu({"Puzzle", "Sudoku"});
        QCOMPARE(user.field("grid")[0], "1..34....");
    }

    void anotherTabTakesKeysOnItsBoard() {
        User user("tiles");
        user.press(Qt::Key_Tab, Qt::ControlModifier);
        user.type("1");
        QCOMPARE(user.field("entries")[0], "1........");
    }

    void aWrongFieldIsToldUnderItAndHoldsBackTheRun() {
        User user("stamps");
        user.fillIn("cut", "five");
        QVERIFY(user.read("cut-error").contains("five"));
        user.press(Qt::Key_F5);
        QCOMPARE(user.tab().runner().state(), Runner::State::Idle);
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.type("6");
        QCOMPARE(user.solve(), "181");
        QCOMPARE(user.read("cut-error"), "");
    }

    void aFileThatTheDesktopAsksForOpens() {
        User user("tiles");
        const QString path = user.pathFor("sheet.puzzle");
        saveBytes(path,
                  runCli({"convert", "--puzzle", "stamps", "--classic", "--to", "puzzle"}).output.toUtf8());
        QFileOpenEvent request(path);
        QApplication::sendEvent(QApplication::instance(), &request);
        QTRY_COMPARE(user.tab().document().path(), path);
        QCOMPARE(user.tab().kind().id, "stamps");
    }

    void aDroppedFileOpensAsATable() {
        User user("tiles");
        saveBytes(user.pathFor("three.txt"), QByteArray(smallPuzzle) + "oops\n4...............\n");
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(user.pathFor("three.txt"))});
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED // Qt 6.4 has no other constructor
            QDragEnterEvent enter(QPoint(400, 300), Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QT_WARNING_POP
        QDropEvent drop({400, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window(), &enter);
        QApplication::sendEvent(&user.window(), &drop);
        QTRY_VERIFY(user.read("error").contains("Line 2"));
        QTRY_COMPARE(user.read("row-count"), "3 rows");
    }

    void theClipboardTakesTheBoardTheAnswerAndThePuzzle() {
        User user("stamps");
        const QClipboard& clipboard = *QApplication::clipboard();
        user.chooseMenu({"File", "Export", "Copy to Clipboard", "Board as PNG"});
        QTRY_VERIFY(!clipboard.image().isNull());
        user.chooseMenu({"File", "Export", "Copy to Clipboard", "Answer and Solutions as Text"});
        QTRY_VERIFY(clipboard.text().contains(": 116\n"));
        user.chooseMenu({"Edit", "Copy Puzzle"});
        QVERIFY(clipboard.text().contains("\"cut\": 5"));
    }

    void anAmbiguousAlphabetIsAskedFor() {
        User user("sudoku");
        const QString grid = QString("1AF").leftJustified(256, '.');
        user.answerNext("Cancel");
        user.paste(grid);
        QCOMPARE(user.field("box"), QJsonArray({3, 3}));
        user.answerNext("0 to F");
        user.paste(grid);
        QCOMPARE(user.field("alphabet"), "0123456789ABCDEF");
    }

    void aPuzzleIsWrittenInItsOwnForms() {
        User user("sudoku");
        user.paste(contentOf(PUZZLEBENCH_SOURCE "/tests/files/sudoku/game.ss"));
        user.answerNext(user.pathFor("game"));
        user.chooseMenu({"File", "Export", "Puzzle As", "Simple Sudoku (.ss)"});
        QTRY_COMPARE(contentOf(user.pathFor("game.ss")),
                     contentOf(PUZZLEBENCH_SOURCE "/tests/files/sudoku/game.ss"));
        User::waitUntil([&] { return !user.window().exports().isExporting(); });
        user.chooseMenu({"Edit", "Copy Puzzle As", "Pencil-Mark Grid"});
        QTRY_VERIFY(QApplication::clipboard()->text().contains("| 5 "));
    }

    void onlyFormsThatHoldThePuzzleAreOffered() {
        User user("sudoku");
        user.paste(R"({"format": 1, "puzzle": "sudoku", "rules": ["diagonals"]})");
        QVERIFY_THROWS_EXCEPTION(Error, user.chooseMenu({"Edit", "Copy Puzzle As", "Line of Givens"}));
        while (QWidget* menu = QApplication::activePopupWidget())
            menu->close();
        user.chooseMenu({"Edit", "Copy Puzzle As", "Givens Only (Without the Rest of the Puzzle)"});
        QTRY_COMPARE(QApplication::clipboard()->text(), user.puzzle().describe(user.puzzle().start()) + '\n');
        user.chooseMenu({"Edit", "Copy Puzzle As", "Whole Puzzle (.puzzle)"});
        QTRY_VERIFY(QApplication::clipboard()->text().contains("diagonals"));
    }

    void anExportOfTooManySolutionsAsksHowMany() {
        User user("pyramid");
        user.fillIn("levels", "7");
        QTimer answering;
        answering.callOnTimeout([] {
            if (auto* question = qobject_cast<QInputDialog*>(QApplication::activeModalWidget())) {
                QTest::keyClicks(question->focusWidget(), "12000");
                QTest::keyClick(question->focusWidget(), Qt::Key_Return);
            }
        });
        answering.start(5);
        const QByteArrayList lines = user.exportAs("csv").split('\n');
        QVERIFY(lines.rbegin()[1].startsWith("12000,") && lines.contains("Listed,the first 12000 only\r"));
    }

    void namesStayTextInLabelsAndExports() {
        User user("lots");
        user.paste(
            R"({"format": 1, "puzzle": "lots", "quotas": [1, 1], "seats": 1, "names": ["=1+1", "<b>"]})");
        user.solve();
        QCOMPARE(user.read("solution-line"), "<b>");
        for (const QLabel* label : user.window().findChildren<QLabel*>())
            QVERIFY2(label->textFormat() == Qt::PlainText, qPrintable(label->text()));
        QVERIFY(user.exportAs("csv").contains(",'=1+1\r\n"));
        const QByteArray svg = user.exportAs("svg");
        QVERIFY(svg.contains("&lt;b&gt;") && !svg.contains("<b>"));
    }

    void theThemeAndTheZoomReachTheBoard() {
        User user("sudoku");
        BoardWidget& board = user.tab().board();
        user.chooseMenu({"View", "Dark Theme"});
        QCOMPARE(board.grab().toImage().pixelColor(2, 2), Theme::dark().paper);
        const auto cellWidth = [&] { return board.toPixels(board.editor().spotRect(0)).width(); };
        const double fitted = cellWidth();
        user.press(Qt::Key_Plus, Qt::ControlModifier);
        QVERIFY(cellWidth() > 1.4 * fitted);
        user.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(cellWidth(), fitted);
    }
};

const bool added = testing::addSuite<ShellTest>("shell");

} // namespace puzzlebench::shell_test

#include "shell_test.moc"
