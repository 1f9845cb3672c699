#include "solvers/puzzles/compression/puzzle.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"

namespace puzzlebench::compression_test {

using namespace compression;
using namespace testing;

namespace {

int inputAt(int place) {
    return 2 * (place - 1);
}

} // namespace

class CompressionBoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void numbersAreChangedAddedRemovedSolvedAndExported() {
        User user("compression");
        user.clickSpot(inputAt(2));
        user.type("70\n");
        user.clickSpot(inputAt(6));
        user.type("70\n");
        user.clickSpot(inputAt(1), Qt::RightButton);
        QCOMPARE(user.field("sequence"), QJsonArray({70, 2, 1, 2, 70}));
        QCOMPARE(user.solve(), "-70 -2 -1 1 2");
        QVERIFY(user.exportAs("txt").contains("Output: -70 -2 -1 1 2"));
        user.undo();
        QCOMPARE(user.field("sequence")[0], 1);
    }

    void aWrongNumberIsRefusedInPlace() {
        User user("compression");
        user.clickSpot(inputAt(3));
        user.type("0\n");
        QVERIFY(user.read("caption").contains("0 is not positive"));
        QCOMPARE(user.field("sequence"), QJsonArray({1, 2, 2, 1, 2}));
    }

    void aClickOnAnOutputShowsItsWindow() {
        User user("compression");
        user.clickSpot(inputAt(4) + 1);
        const Board& board = user.scene().board;
        QCOMPARE(Board({board[Cursor], board[LookedBackTo], board[Different], board[Written]}),
                 Board({3, 1, 1, 4}));
    }

    void turningRoundDecodesTheOutput() {
        User user("compression");
        user.pick("decode", "Decode");
        QCOMPARE(user.field("sequence"), QJsonArray({-1, -2, 0, 1, 1}));
        QCOMPARE(user.solve(), "1 2 2 1 2");
    }

    void aLongSequenceIsPagedThrough() {
        User user("compression");
        user.paste("60\n" + QString("7 8 9 ").repeated(20));
        const Editor& editor = user.tab().board().editor();
        QVERIFY(editor.spotRect(inputAt(61)).isEmpty());
        user.clickButton("Later places");
        user.clickSpot(inputAt(61));
        user.type("5\n");
        QCOMPARE(user.field("sequence")[60], 5);
        user.clickButton("Earlier places");
        QVERIFY(!editor.spotRect(inputAt(1)).isEmpty());
    }

    void watchingExplainsEachStep() {
        User user("compression");
        user.beginWatching();
        QCOMPARE(user.step(), "1 has not appeared before. Write -1: the minus marks a new value.");
        QCOMPARE(user.scene().board[firstOutput], -1);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("headline"), "Stopped");
    }
};

const bool added = testing::addSuite<CompressionBoardTest>("compression");

} // namespace puzzlebench::compression_test

#include "compression_test.moc"
