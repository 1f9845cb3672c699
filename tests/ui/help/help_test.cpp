#include "solvers/catalogue.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/help/manual.h"
#include "ui/help/manual_window.h"

#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace puzzlebench::help_test {

using namespace testing;

namespace {

template <class Part>
Part& partOfManual(User& user) {
    return *ManualWindow::of(user.window()).findChild<Part*>();
}

QString lineAtCursor(User& user) {
    return partOfManual<QTextBrowser>(user).textCursor().block().text();
}

} // namespace

class HelpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLinkLeadsToItsPageAndHeading() {
        static const QRegularExpression link(R"(\]\(([\w-]+\.md)?(?:#([^)]+))?\))");
        const QStringList pages = QDir(":/docs").entryList();
        for (const QString& page : manualPages())
            QVERIFY2(pages.contains(page), qPrintable(page));
        for (const QString& page : pages)
            for (const auto& match : link.globalMatch(manualText(page))) {
                QTextDocument target;
                target.setMarkdown(manualText(match.captured(1).isEmpty() ? page : match.captured(1)));
                const bool found = match.captured(2).isEmpty()
                                       ? !target.isEmpty()
                                       : headingPosition(target, match.captured(2)) >= 0;
                QVERIFY2(found, qPrintable(page + match.captured()));
            }
    }

    void theManualOpensAtEachPuzzle() {
        User user("tiles");
        for (const Kind* kind : catalogue()) {
            user.window().showTab(*kind);
            user.press(Qt::Key_F1, Qt::ShiftModifier);
            QCOMPARE(lineAtCursor(user), kind->title);
            QVERIFY(partOfManual<QTextBrowser>(user).verticalScrollBar()->value() > 0);
        }
    }

    void pagesAreChosenAndSearched() {
        User user("tiles");
        user.press(Qt::Key_F1);
        QCOMPARE(lineAtCursor(user), "The window");
        QTest::keyClick(&partOfManual<QListWidget>(user), Qt::Key_End);
        QCOMPARE(lineAtCursor(user), "Limits");
        QTest::keyClicks(&partOfManual<QLineEdit>(user), "redelmeier");
        QTest::keyClick(&partOfManual<QLineEdit>(user), Qt::Key_Return);
        QCOMPARE(partOfManual<QTextBrowser>(user).textCursor().selectedText(), "Redelmeier");
    }

    void theSheetHoldsTheMenusKeysAndTheTabsOwn() {
        User user("sudoku");
        user.press(Qt::Key_F1, Qt::ControlModifier);
        const QString sheet = partOfManual<QTextBrowser>(user).toPlainText();
        for (const char* row :
             {"F5\nSolve", "Shift+F9\nPrevious Guess", "Ctrl+G\nGivens", "Ctrl+Shift+H\nShow the step"})
            QVERIFY2(sheet.contains(row), row);
    }
};

const bool added = testing::addSuite<HelpTest>("help");

} // namespace puzzlebench::help_test

#include "help_test.moc"
