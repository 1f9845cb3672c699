#include "solvers/puzzles/balls/puzzle.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"

namespace puzzlebench::balls_test {

using namespace testing;

namespace {

void clickNamed(User& user, const QString& name) {
    const Editor& editor = user.tab().board().editor();
    int spot = 0;
    while (spot < editor.spots() && (editor.spotRect(spot).isEmpty() || editor.spotName(spot) != name))
        ++spot;
    QVERIFY2(spot < editor.spots(), qPrintable(name));
    user.clickSpot(spot);
}

} // namespace

class BallsBoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void amountsAndPilesAreClickedInSolvedAndExported() {
        User user("balls");
        clickNamed(user, "Forbid taking 3");
        clickNamed(user, "Add or remove a pile of 7");
        clickNamed(user, "Add or remove a pile of 1");
        QCOMPARE(user.field("takes"), QJsonArray({1, 2}));
        QCOMPARE(user.field("piles"), QJsonArray({2, 3, 4, 5, 7}));
        QCOMPARE(user.solve(), "0 - 0 + -");
        QVERIFY(user.exportAs("txt").contains("0 - 0 + -"));
    }

    void theOpponentWinsALostPileWhateverIsTaken() {
        User user("balls");
        for (const QString first : {"Take 1", "Take 2", "Take 3"}) {
            user.clickButton("I begin");
            clickNamed(user, first);
            while (!user.read("caption").contains("No amount fits"))
                user.clickButton("Take 1");
            QVERIFY2(user.read("caption").contains("the game is a loss for you"), qPrintable(first));
        }
    }

    void aWonPileCanBeWonAndAMoveIsUndoneWithItsReply() {
        User user("balls");
        clickNamed(user, "Play the pile of 3");
        clickNamed(user, "Take 1");
        QCOMPARE(user.field("moves").toArray().size(), 2);
        user.undo();
        QCOMPARE(user.field("moves"), QJsonArray());
        clickNamed(user, "Take 3");
        QVERIFY(user.read("caption").contains("the game is a win for you"));
    }

    void theOpponentCanBeginAndTheResultsCanBeRevealed() {
        User user("balls");
        user.clickButton("Opponent begins");
        QCOMPARE(user.field("moves").toArray().size(), 1);
        user.clickButton("Reveal");
        QVERIFY(user.read("caption").contains("You can force a win"));
        QCOMPARE(user.scene().board[balls::FirstAnswer + 4], balls::Loss);
        clickNamed(user, "Play the pile of 5 (a loss with both holdings even)");
    }

    void aLargePileAsksForTheAmountAndRefusesAWrongOne() {
        User user("balls");
        user.paste("100 250\n1000\n");
        user.clickSpot(0);
        user.type("7\n");
        QVERIFY(user.read("caption").contains("7 is not one of the amounts"));
        user.clickSpot(0);
        user.type("250\n");
        QCOMPARE(user.field("moves")[0], 250);
    }

    void watchingExplainsEachStep() {
        User user("balls");
        user.beginWatching();
        QCOMPARE(user.step(), "A new game with 1 ball. What can the first player force?");
        user.step();
        QCOMPARE(user.scene().board[balls::Theirs], 1);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.read("headline"), "Stopped");
    }
};

const bool added = testing::addSuite<BallsBoardTest>("balls");

} // namespace puzzlebench::balls_test

#include "balls_test.moc"
