// The code of docs/adding-a-puzzle.md, which CMake copies into worked_example.h.

#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "ui/board/board_widget.h"
#include "worked_example.h"

#include <QTemporaryDir>
#include <QTest>

namespace puzzlebench::worked_example_test {

using namespace testing;

class WorkedExampleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bothMethodsGiveThePublishedCounts() {
        const PuzzlePtr classic = validate(Draft{&queens::kind()});
        QCOMPARE(answerOf(*classic), "92");
        QCOMPARE(listOf(*classic).front(), "1 5 8 6 3 7 2 4");
        Dice dice(1);
        for (int size = 1; size <= 7; ++size)
            QCOMPARE(disagreementOn(*randomPuzzle(queens::kind(), size, dice)), "");
    }

    void aClickPinsAQueenAndNarrowsTheCount() {
        const QTemporaryDir folder;
        WorkStore store(folder.path());
        Workspace workspace(queens::kind(), store);
        BoardWidget board(queens::view(), workspace);
        board.show();
        QVERIFY(QTest::qWaitForWindowExposed(&board));
        const QImage empty = board.grab().toImage();
        QTest::mouseClick(board.viewport(), Qt::LeftButton, {},
                          board.toPixels(board.editor().spotRect(0)).center().toPoint());
        QVERIFY(board.grab().toImage() != empty);
        workspace.solve();
        QTRY_COMPARE(workspace.runner().state(), Runner::State::Answered);
        QCOMPARE(workspace.runner().outcome().answer, "4");
    }
};

const bool added = testing::addSuite<WorkedExampleTest>("worked_example");

} // namespace puzzlebench::worked_example_test

#include "worked_example_test.moc"
