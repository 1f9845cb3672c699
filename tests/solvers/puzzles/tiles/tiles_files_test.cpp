#include "solvers/files/document_format.h"
#include "solvers/puzzles/tiles/design/painting.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/support/tile_sets.h"

#include <QJsonDocument>
#include <QTest>

namespace puzzlebench::tiles_files_test {

using namespace testing;

namespace {

using namespace tiles;

/// Four corners, which make one picture.
const QByteArray smallLink =
    "https://e2.bucas.name/#puzzle=four&board_w=2&board_h=2&board_edges=abcaaadbceaadaae";

QJsonObject fieldsRead(const QByteArray& text) {
    const Run run = runCli({"convert", "--to", "puzzle"}, text);
    if (run.status != 0)
        throw Error(run.messages);
    return QJsonDocument::fromJson(run.output.toUtf8()).object();
}

QByteArray binaryLine(std::initializer_list<int> colours, const char* pin) {
    QByteArray line;
    for (const int colour : colours)
        line += QByteArray::number(colour == 0 ? 0xFFFF : colour, 2).rightJustified(16, '0') + ',';
    return line + pin + '\n';
}

} // namespace

class TilesFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLinkLaysItsBoard() {
        QCOMPARE(runCli({"score"}, smallLink).output, "4/4\n");
        QCOMPARE(runCli({"solve"}, "See [my board](" + smallLink + ").\r\n").output, "4\n");
        QCOMPARE(runCli({"score"}, smallLink + '\n' + smallLink.chopped(1) + '\n' + smallLink).output,
                 "4/4\ninvalid\n4/4\n");
        const QJsonObject fields = fieldsRead("https://eternity2.dev/"
                                              "viewer?puzzle_size=2&board_edges=abcaaadbceaadaae&board_"
                                              "pieces=004003002001&hints=0.1&motifs_order=jef");
        QCOMPARE(fields["tiles"][3], QJsonArray({1, 2, 0, 0}));
        QCOMPARE(fields["pins"][0], QJsonObject({{"row", 1}, {"column", 1}, {"tile", 4}, {"turns", 1}}));
    }

    void aWrittenLinkHoldsTheBoardAndThePins() {
        Dice dice(1);
        const QJsonArray pins{QJsonObject{{"row", 2}, {"column", 3}, {"tile", 7}}};
        const auto solved = tilesFrom(setOf(4, randomPicture(dice, 4, 4, "RGBYO", "X"),
                                            {{"rim", "X"},
                                             {"rotate", true},
                                             {"pins", pins},
                                             {"title", "A & <b>"},
                                             {"board", arrangementToJson(inListedOrder({4, 4}))}}));
        const auto tiles = changed(*solved, cutUp(*solved, dice));
        for (const char* form : {"bucas", "eternity2"}) {
            const QByteArray link =
                runCli({"convert", "--to", form}, writeDocument(tiles->draft(), Spacing::OneLine))
                    .output.toUtf8();
            QVERIFY2(link.contains("puzzle=A_b_&"), link);
            QCOMPARE(runCli({"score"}, link).output, "24/24\n");
            QCOMPARE(runCli({"solve"}, link).output.trimmed(), answerOf(*tiles));
            QCOMPARE(fieldsRead(link)["pins"], tiles->draft().fields["pins"]);
        }
        QVERIFY(
            runCli({"convert", "--to", "bucas", "--puzzle", "tiles", "--classic"}).messages.contains("rim"));
    }

    void bothFilesOfEternityPlayersGiveTheSameSet() {
        const QJsonObject csv =
            fieldsRead("2\n" + binaryLine({0, 1, 2, 0}, "1,0,1") + binaryLine({0, 0, 3, 1}, "0,0,0") +
                       binaryLine({2, 4, 0, 0}, "0,0,0") + binaryLine({3, 0, 0, 4}, "0,0,0"));
        const QJsonObject json = fieldsRead(R"({"width": 2, "height": 2, "pieces": [[0,1,2,0], [0,0,3,1],
            [2,4,0,0], [3,0,0,4]], "hints": [{"pos": 1, "piece": 0, "rot": 1}]})");
        QCOMPARE(csv, json);
        QCOMPARE(csv["pins"][0], QJsonObject({{"row", 1}, {"column", 2}, {"tile", 1}, {"turns", 1}}));
        QCOMPARE(runCli({"solve"}, toJsonText(csv)).output, "1\n");
    }

    void tetraVexHasNoRimHoweverManyZeros() {
        const QJsonObject fields = fieldsRead("0070\n0800\n7009\n0906\n1200\n5678\n5678\n5678\n5678\n");
        QCOMPARE(fields["tiles"][1], QJsonArray({0, 8, 0, 0}));
        QVERIFY(fields["rim"].isNull() && !fields["rotate"].toBool());
    }

    void aListWithoutASolutionNamesTheOrdersThatHaveOne() {
        const QByteArray list = "1526\n1367\n5849\n3098\n"; // top, bottom, left, right
        const Run asWritten = runCli({"solve", "--puzzle", "tiles"}, list);
        QCOMPARE(asWritten.output, "0\n");
        QVERIFY2(asWritten.messages.contains("NSWE"), qPrintable(asWritten.messages));
        const Run reread = runCli({"solve", "--puzzle", "tiles", "--set", "sides=NSWE"}, list);
        QCOMPARE(reread.output + reread.messages, "1\n");
    }

    void namedHalvesBecomeHeadsAndTails() {
        const QJsonObject fields =
            fieldsRead("My cards\nLeft;ID;Top;Right;Bottom\n\"Red; fox/bottom\";1;owl/top; OWL / Bottom "
                       ";\"red; fox/top\"\n;;;;\n");
        QCOMPARE(fields["match"], "opposite");
        QCOMPARE(fields["tiles"], QJsonArray{"RrGg"});
        QCOMPARE(fields["legend"][0], QJsonObject({{"colour", "G"}, {"name", "red; fox"}}));
    }

    void aFaultIsNamedWithItsPlace_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("message");
        const QByteArray header = "Top,Right,Bottom,Left\n";
        QTest::newRow("empty cell") << smallLink.chopped(4) + "aaaa" << "1 cell empty, first r2c2";
        QTest::newRow("cut off") << smallLink.chopped(3) << "cut off";
        QTest::newRow("no size") << QByteArray("board_edges=abca") << "no size";
        QTest::newRow("too large") << QByteArray("puzzle_size=33&board_edges=abca") << "limit";
        QTest::newRow("hint") << smallLink + "&hints=4.0" << "hints";
        QTest::newRow("numbers") << smallLink + "&board_pieces=001001002003" << "tile 1 stands again in r1c2";
        QTest::newRow("rounded") << "1\n" + binaryLine({0, 1, 0xFFFE, 0}, "0,0,0") << "line 2";
        QTest::newRow("no hint")
            << QByteArray(R"({"width": 1, "height": 1, "pieces": [[0,0,0,0]], "hints": [{"pos": 0}]})")
            << "piece";
        QTest::newRow("third half") << header + "a/top,a/bottom,a/side,a/top\n" << "would be a third";
        QTest::newRow("no half") << header + "a/top,a/bottom,a,a/top\n" << "line 2";
        QTest::newRow("mixed") << QByteArray("1256\n1637\n5 4 8 9\n3908\n") << "line 3";
    }

    void aFaultIsNamedWithItsPlace() {
        QFETCH(const QByteArray, input);
        QFETCH(const QString, message);
        QCOMPARE(missedRefusal("tiles", input, message), "");
    }

    void aWrongLegendIsRefused() {
        const auto refusal = [](const QJsonObject& item) {
            return refusalOf("tiles", {{"legend", QJsonArray{item}}});
        };
        QCOMPARE(refusal({{"colour", 3}, {"name", "fox"}}), "");
        QVERIFY(refusal({{"colour", "red"}}).contains("not a colour"));
        QVERIFY(refusal({{"colour", "R"}, {"name", QString(41, 'x')}}).contains("limit"));
        QVERIFY(refusal({{"colour", "R"}, {"picture", "fox.png"}}).contains("PNG or JPEG"));
    }
};

const bool added = testing::addSuite<TilesFilesTest>("tiles_files");

} // namespace puzzlebench::tiles_files_test

#include "tiles_files_test.moc"
