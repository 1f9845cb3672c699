#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/support/tile_sets.h"
#include "tests/ui_support/user.h"

#include <QDialog>
#include <QDirIterator>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QTest>
#include <QXmlStreamReader>

namespace puzzlebench::tiles_tools_test {

using namespace testing;

namespace {

using namespace tiles;

const Tiles& tilesOf(User& user) {
    return static_cast<const Tiles&>(user.puzzle());
}

int scoreShown(User& user) {
    return user.read("best-score").section(' ', 0, 0).toInt();
}

int edgeOnBoard(User& user, int cell, Side side) {
    return 5 * tilesOf(user).grid().cells() + 4 * cell + side;
}

void openSet(User& user, QJsonObject fields) {
    fields.insert("format", 1);
    fields.insert("puzzle", "tiles");
    user.paste(toJsonText(fields));
}

void openLargeExample(User& user) {
    openSet(user, user.tab().examples().back().draft.fields);
}

void clickInDialog(const QString& text) {
    User::clickButtonIn(*QApplication::activeModalWidget(), text);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QByteArray printTo(User& user, const QString& button, const QString& fileName) {
    user.answerNext(user.pathFor(fileName));
    user.clickButton(button);
    User::waitUntil([&] { return !user.read("print-message").isEmpty(); });
    return contentOf(user.pathFor(fileName));
}

} // namespace

class TilesToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRecordSurvivesStopAndACrash() {
        User user("tiles");
        openLargeExample(user);
        user.clickButton("Best Board");
        user.clickButton("Search");
        User::waitUntil([&] { return scoreShown(user) >= 430; });
        QVERIFY(user.tab().findChild<QWidget*>("scores")->isVisible());
        user.press(Qt::Key_Escape);
        QVERIFY(!user.tab().workspace().canStop());
        const int record = scoreShown(user);
        QCOMPARE(tilesOf(user).matchedEdges(user.scene().board), record);
        const QJsonValue board = user.field("board");

        user.undo();
        QCOMPARE(user.field("board"), QJsonArray());
        user.press(Qt::Key_Y, Qt::ControlModifier);
        const QByteArray saved = toJsonText(board).replace(' ', "");
        User::waitUntil([&] {
            QDirIterator files(user.workFolder(), QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext())
                if (contentOf(files.next()).simplified().replace(' ', "").contains(saved))
                    return true;
            return false;
        });
        user.start();
        QCOMPARE(user.field("board"), board);
        QCOMPARE(scoreShown(user), record);
    }

    void aMoveByHandEndsTheSearchAndImproveGoesOnFromIt() {
        User user("tiles");
        openLargeExample(user);
        user.clickButton("Best Board");
        user.clickButton("Search");
        User::waitUntil([&] { return scoreShown(user) >= 400; });
        user.clickSpot(17, Qt::RightButton);
        QVERIFY(!user.tab().workspace().canStop());
        const Arrangement before = tilesOf(user).arrangement();
        user.dragOver({18, 40});
        QCOMPARE(tilesOf(user).arrangement()[40].tile, before[18].tile);
        user.clickSpot(40);
        user.clickButton("Pin");
        user.dragOver({40, 41});
        QVERIFY(user.read("caption").contains("is pinned"));
        const int spoilt = scoreShown(user);
        user.clickButton("Improve");
        User::waitUntil([&] { return scoreShown(user) > spoilt; });
        QCOMPARE(tilesOf(user).arrangement()[40].tile, before[18].tile);
    }

    void theRecordOutlastsMovesThatLoseGround() {
        User user("tiles");
        user.clickButton("Best Board");
        user.clickButton("Search");
        User::waitUntil([&] { return user.read("best-state").contains("is a solution"); });
        for (const int cell : {4, 7, 11})
            user.dragOver({0, cell});
        QVERIFY(scoreShown(user) < 17);
        user.clickButton("Clear board");
        QVERIFY(!user.field("record").toArray().isEmpty());
        user.clickButton("Back to the record, 17");
        QCOMPARE(scoreShown(user), 17);
        QCOMPARE(user.field("record"), QJsonArray());
    }

    void aSearchEndsAtASolutionOrSaysWhyThereIsNoBoard() {
        User user("tiles");
        user.clickButton("Best Board");
        user.clickButton("Search");
        User::waitUntil([&] { return user.read("best-state").contains("is a solution"); });
        user.clickButton("Clear board");
        user.pick("rim", "Colour B");
        user.clickButton("Search");
        User::waitUntil([&] { return user.read("best-state").contains("no board keeps it"); });
    }

    void hillClimbingIsWatchedAndItsBoardKept() {
        User user("tiles");
        user.clickButton("Best Board");
        user.clickButton("Watch swaps");
        const QString headline = user.watchToEnd();
        QCOMPARE(headline + " edges", user.read("best-score"));
        QCOMPARE(user.read("verdict"), "");
        QCOMPARE(user.solve(), "732");
    }

    void aLongCountIsEstimatedBeforeItBegins() {
        User user("tiles");
        Dice dice(1);
        openSet(user, setOf(12, randomPicture(dice, 12, 12, "ABCDEFGHIJKL", "X"),
                            {{"rim", "X"}, {"rotate", true}}));
        User::waitUntil([&] { return user.read("estimate").endsWith("years."); });
        user.fillIn("rows", "1");
        QCOMPARE(user.read("estimate"), "");
    }

    void aBlankBoardIsPaintedCountedAndCutUp() {
        User user("tiles");
        user.clickButton("Design");
        user.clickButton("Blank board");
        user.fillIn("rows", "1");
        user.pick("match", "Head to tail");
        QVERIFY(tilesOf(user).mismatches(user.scene().board).empty());
        user.pick("match", "Colour to colour");
        user.clickSpot(edgeOnBoard(user, 0, Right));
        QCOMPARE(user.field("tiles"), QJsonArray({"XRXX", "XXXR", "XXXX"}));
        User::waitUntil([&] { return user.read("design-count") == "3 solutions"; });
        QVERIFY(user.read("difficulty").contains("Easy"));
        user.clickButton("Cut up");
        QCOMPARE(user.puzzle().describe(user.scene().board), "XRXX XXXR XXXX");
    }

    void anEdgeOfASolutionIsPaintedOnBothTiles() {
        User user("tiles");
        openSet(user, setOf(1, {"BRRG", "RGBY"}));
        QCOMPARE(user.solve(), "1");
        user.clickButton("Y");
        user.clickSpot(edgeOnBoard(user, 1, Left));
        QCOMPARE(user.field("tiles"), QJsonArray({"BRRY", "RYBY"}));
    }

    void aPinChangesACountUpToTurningUntilItGoes() {
        User user("tiles");
        openSet(user, setOf(1, {"BRRG", "RGBY"}, {{"rotate", true}, {"count", "essential"}}));
        user.dragOver({2, 1});
        QCOMPARE(user.field("count"), "pictures");
        QVERIFY(user.read("caption").contains("different pictures"));
        user.clickButton("Unpin");
        QCOMPARE(user.field("count"), "essential");
    }

    void makeUniqueProposesEdgesOrPins() {
        for (const char* way : {"By recolouring edges", "By pinning tiles"}) {
            User user("tiles");
            openSet(user, setOf(1, {"RGBG", "BGRG", "YGYG"}));
            user.clickButton("Design");
            user.clickButton("Make unique");
            user.clickButton(way);
            User::waitUntil([&] { return user.read("proposal").contains("only solution"); });
            clickInDialog("Apply");
            QCOMPARE(user.solve(), "1");
        }
    }

    void aColourGetsANameAndAPictureThatIsSplit() {
        User user("tiles");
        openSet(user, setOf(2, {"GGRG", "rGGG"},
                            {{"match", "opposite"}, {"board", arrangementToJson(inListedOrder({2, 1}))}}));
        QImage picture(900, 900, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        QPainter(&picture).fillRect(0, 450, 900, 450, Qt::cyan);
        QVERIFY(picture.save(user.pathFor("fox.png")));
        user.clickButton("Colours");
        QTest::keyClicks(user.tab().findChild<QLineEdit*>("name-G"), "<b>&owl");
        user.answerNext(user.pathFor("fox.png"));
        user.clickButton("picture-R");
        clickInDialog("OK");
        QVERIFY(QFile::remove(user.pathFor("fox.png")));
        user.paste(toJsonText(QJsonObject(user.puzzle().draft().fields))
                       .replace(0, 1, R"({"format": 1, "puzzle": "tiles",)"));

        const QImage shown = QImage::fromData(user.exportAs("png"));
        const QPoint joint(2 * (16 + 7 + 128), 2 * (16 + 7 + 260));
        QCOMPARE(shown.pixelColor(joint - QPoint(0, 50)), QColor(Qt::magenta));
        QCOMPARE(shown.pixelColor(joint + QPoint(0, 50)), QColor(Qt::cyan));
        QVERIFY(user.exportAs("svg").contains("&lt;b&gt;&amp;owl"));
    }

    void piecesABoardAndAKeyArePrinted() {
        User user("tiles");
        user.clickButton("Design");
        user.clickButton("Print or cut");
        user.pick("paper", "A4");
        QCOMPARE(printTo(user, "Save as PDF", "one.pdf").count("/Type /Page\n"), 3);
        user.tab().findChild<QDoubleSpinBox*>("piece-size")->setValue(80);
        QCOMPARE(printTo(user, "Save as PDF", "two.pdf").count("/Type /Page\n"), 2 + 4 + 1);
        user.tab().findChild<QDialog*>()->reject();
        QTRY_VERIFY(!user.tab().findChild<QDoubleSpinBox*>("piece-size"));
        user.clickButton("Print or cut");
        QCOMPARE(user.tab().findChild<QDoubleSpinBox*>("piece-size")->value(), 80);
    }

    void aCuttersFileHasTrueSizeAndItsCutsApart() {
        User user("tiles");
        user.clickButton("Design");
        user.clickButton("Blank board");
        user.clickSpot(edgeOnBoard(user, 0, Right));
        user.clickButton("Print or cut");
        user.tab().findChild<QDoubleSpinBox*>("piece-size")->setValue(30);
        QXmlStreamReader svg(printTo(user, "SVG for a cutter", "set.svg"));
        QVERIFY(user.read("print-message").contains("shuffled"));
        QVERIFY(svg.readNextStartElement());
        QCOMPARE(svg.attributes().value("width").toString(), "100mm");
        QVERIFY(svg.readNextStartElement() && svg.attributes().value("inkscape:label") == u"Artwork");
        svg.skipCurrentElement();
        QVERIFY(svg.readNextStartElement() && svg.attributes().value("inkscape:label") == u"Cuts");
        QStringList cuts;
        for (; svg.readNextStartElement(); svg.skipCurrentElement())
            cuts.append(svg.attributes().value("d").toString());
        QCOMPARE(cuts.join(' '), "M5 35H95 M5 65H95 M5 95H95 M35 5V125 M65 5V125 M5 5H95V125H5Z");
        QVERIFY(!svg.hasError());
    }

    void aKeyNeedsASolution() {
        User user("tiles");
        openSet(user, setOf(1, {"RRRR", "GGGG"}));
        user.clickButton("Design");
        user.clickButton("Print or cut");
        QCOMPARE(printTo(user, "Save as PDF", "none.pdf"), "");
        QVERIFY(user.read("print-message").contains("No solution was found"));
    }
};

const bool added = testing::addSuite<TilesToolsTest>("tiles_tools");

} // namespace puzzlebench::tiles_tools_test

#include "tiles_tools_test.moc"
