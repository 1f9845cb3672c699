#include "solvers/catalogue.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"

#include <QSlider>
#include <QTest>

namespace puzzlebench::play_test {

using namespace testing;

namespace {

void addPlayableRows() {
    QTest::addColumn<QString>("id");
    for (const Kind* kind : catalogue())
        if (kind->isPlayable())
            QTest::newRow(qPrintable(kind->id)) << kind->id;
}

/// Does what a hint says, by its button or on the spots that it frames.
void followHint(User& user) {
    user.askFor("hint");
    const Advice advice = user.tab().board().advice().value_or(Advice());
    if (!advice.actions.empty())
        user.clickButton(advice.actions.front().label);
    for (const int spot : advice.actions.empty() ? advice.spots : std::vector<int>())
        user.clickSpot(spot);
}

void playToTheEnd(User& user) {
    if (user.tab().kind().id == "balls")
        user.clickButton("Opponent begins"); // whoever begins the classic game loses
    if (user.tab().kind().id == "candles") {
        user.clickButton("Type ages");
        user.type("26 33\n");
    }
    for (int move = 0; move < 400 && user.read("ending-title").isEmpty(); ++move)
        followHint(user);
}

const QString twoByTwo =
    R"({"format": 1, "puzzle": "tiles", "rows": 2, "columns": 2, "rotate": true, "rim": "X",
                             "tiles": ["XRGX", "XXBR", "GYXX", "XYBX"], "pins": [{"row": 1, "column": 1, "tile": 1}]})";

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hintsFinishAGameThatLeavesThePuzzleAlone_data() { addPlayableRows(); }
    void hintsFinishAGameThatLeavesThePuzzleAlone() {
        QFETCH(const QString, id);
        User user(id);
        user.solve();
        const PuzzlePtr posed = user.tab().document().puzzle();
        user.letSecondsPass(0);
        user.clickButton("play-view");
        QCOMPARE(user.scene().mode, Scene::Mode::Rest);
        QCOMPARE(user.read("headline"), "");
        QVERIFY(!user.read("ruleset").isEmpty());
        user.askFor("hint");
        user.letSecondsPass(65);
        playToTheEnd(user);
        QVERIFY2(user.read("ending-title").endsWith(" in 1:05"), qPrintable(user.read("ending-title")));
        QVERIFY(user.tab().findChild<QWidget*>("confetti")->isVisible());
        QVERIFY(user.puzzle().posesSameProblem(*posed));
        user.letSecondsPass(5);
        QCOMPARE(user.tab().document().currentDraft().fields["seconds"], 65);
        user.clickButton("Play again");
        QCOMPARE(user.read("ending-title"), "");
        QCOMPARE(user.read("time"), "0:00");
    }

    void noClickOrKeyChangesTheProblem_data() { addPlayableRows(); }
    void noClickOrKeyChangesTheProblem() {
        QFETCH(const QString, id);
        User user(id);
        user.press(Qt::Key_F2);
        const PuzzlePtr posed = user.tab().document().puzzle();
        Dice dice(7);
        for (int turn = 0; turn < 120; ++turn) {
            const Editor& editor = user.tab().board().editor();
            if (const int spot = dice.roll(editor.spots()); !editor.spotRect(spot).isEmpty())
                user.clickSpot(spot, dice.roll(4) == 0 ? Qt::RightButton : Qt::LeftButton);
            user.type(QString("1234.#+r\n").sliced(dice.roll(9), 1));
            QVERIFY2(!user.read("caption").contains("only the workbench"), "the editor tried to");
        }
        QVERIFY(user.puzzle().posesSameProblem(*posed));
    }

    void aFinishedGameComesBackAndIsReplayed_data() { addPlayableRows(); }
    void aFinishedGameComesBackAndIsReplayed() {
        QFETCH(const QString, id);
        User user(id);
        user.press(Qt::Key_F2);
        playToTheEnd(user);
        const Board end = user.scene().board;
        QVERIFY(user.tab().workspace().keepOrLetGo());
        user.start();
        QVERIFY(!user.read("ending-title").isEmpty());
        QVERIFY(!user.tab().findChild<QWidget*>("confetti")->isVisible());
        if (id == "stamps" || id == "candles")
            return; // their fields do not tell the order of play
        const PuzzlePtr finished = user.tab().document().puzzle();
        user.clickButton("Replay");
        QVERIFY(user.read("replay-count").startsWith("Move 0 of"));
        QVERIFY(user.scene().board != end || id == "balls");
        QTest::keyClick(user.tab().findChild<QSlider*>("replay-move"), Qt::Key_End);
        QCOMPARE(user.scene().board, end);
        user.clickButton("End the replay");
        QCOMPARE(user.read("replay-count"), "");
        QCOMPARE(user.tab().document().puzzle(), finished);
    }

    void undoStopsAtTheLastEditOfThePuzzle() {
        User user("pyramid");
        user.fillIn("levels", "3");
        user.press(Qt::Key_F2);
        user.clickSpot(0);
        user.type("0");
        user.undo();
        user.undo();
        QCOMPARE(user.field("moves"), QJsonArray());
        QCOMPARE(user.field("levels"), 3);
    }

    void aTypedNumberOutlastsAClickElsewhere() {
        User user("equations");
        user.press(Qt::Key_F2);
        user.clickSpot(4);
        user.type("7");
        user.clickSpot(6);
        QCOMPARE(user.field("moves"), QJsonArray({QJsonObject{{"box", 1}, {"value", 7}}}));
    }

    void aHintNamesTheStampThatCannotStay() {
        User user("stamps");
        user.press(Qt::Key_F2);
        for (const int spot : {0, 1, 11})
            user.clickSpot(spot);
        followHint(user);
        QCOMPARE(user.field("selected"), QJsonArray({1, 2}));
    }

    void solvingAsksAndLeavesTheView() {
        User user("stamps");
        user.press(Qt::Key_F2);
        user.answerNext("Cancel");
        user.press(Qt::Key_F5);
        QVERIFY(user.allAnswersUsed() && user.tab().workspace().isPlaying());
        user.answerNext("Show the answer");
        QCOMPARE(user.solve(), "116");
        QVERIFY(!user.tab().workspace().isPlaying());
    }

    void aPauseHidesTheBoardAndStopsTheClock() {
        User user("bottles");
        user.letSecondsPass(0);
        user.press(Qt::Key_F2);
        user.clickSpot(0);
        const QImage shown = user.tab().board().grab().toImage();
        user.press(Qt::Key_F7);
        user.letSecondsPass(9);
        QCOMPARE(user.read("time"), "0:00");
        QVERIFY(user.tab().board().grab().toImage() != shown);
        user.clickSpot(1);
        QCOMPARE(user.field("swaps"), QJsonArray());
        user.letSecondsPass(9);
        QCOMPARE(user.read("time"), "0:09");
    }

    void tilesAreDraggedTurnedAndSwapped() {
        User user("tiles");
        user.paste(twoByTwo);
        user.press(Qt::Key_F2);
        const auto nameOf = [&](int spot) { return user.tab().board().editor().spotName(spot); };
        user.dragOver({4 + 2, 1});
        user.clickSpot(4 + 1);
        user.clickSpot(2);
        QVERIFY(nameOf(1).startsWith("r1c2: tile 3") && nameOf(1).endsWith("does not match"));
        QVERIFY(user.askFor("Can I finish?").contains("has to move"));
        QCOMPARE(user.askFor("Show me which"), "Tile 3 in r1c2 is part of no solution.");
        user.dragOver({1, 2});
        QVERIFY(nameOf(1).startsWith("r1c2: tile 2") && nameOf(2).startsWith("r2c1: tile 3"));
        user.dragOver({1, 0});
        QCOMPARE(user.read("caption"), "Tile 1 is a given, and stays where it is.");
        QCOMPARE(user.askFor("hint"), "Tile 4 in r2c2, turned upside down, is part of a solution.");
        user.dragOver({4 + 3, 3});
        user.clickSpot(3, Qt::RightButton);
        user.type("r");
        QCOMPARE(user.read("ending-text"), "Every edge matches.");
    }

    void movesThatNoLongerFitAreToldOfAndKept() {
        User user("pyramid");
        user.paste(
            R"({"format": 1, "puzzle": "pyramid", "levels": 2, "moves": [{"row": 4, "column": 1, "value": 9}]})");
        user.press(Qt::Key_F2);
        QVERIFY(user.read("caption").startsWith("The saved moves do not fit"));
        QCOMPARE(user.field("moves").toArray().size(), 1);
    }

    void everyKindStartsAnew() {
        User user("tiles");
        for (const Kind* kind : catalogue()) {
            user.window().showTab(*kind);
            user.chooseMenu({"File", "New"});
            if (const QWidget* dialog = QApplication::activeModalWidget())
                User::clickButtonIn(*dialog, "Empty grid");
            QCOMPARE(user.tab().workspace().earlierWork().size(), 1U);
        }
    }

    void panelsFoldAwayAndComeBackForAnAnswer() {
        User user("stamps");
        const int width = user.tab().board().width();
        user.clickButton("fold-left");
        user.press(Qt::Key_BracketRight, Qt::ControlModifier);
        QTRY_VERIFY(user.tab().board().width() > width + 500);
        QCOMPARE(user.solve(), "116");
        QVERIFY(PuzzleTab::folds().rules && !PuzzleTab::folds().answer);
    }
};

const bool added = testing::addSuite<PlayTest>("play");

} // namespace puzzlebench::play_test

#include "play_test.moc"
