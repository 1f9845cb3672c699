#include "solvers/counting/browser.h"
#include "solvers/puzzles/tiles/methods/spaces.h"
#include "solvers/puzzles/tiles/model/side_orders.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/support/tile_sets.h"

#include <QTest>

#include <numeric>
#include <set>

namespace puzzlebench::tiles_full_test {

using namespace testing;

namespace {

QString turnedTile(const QString& tile, int turns) {
    return tile.right(turns) + tile.left(4 - turns);
}

QStringList turnedPicture(const QStringList& picture, int rows) {
    const qsizetype columns = picture.size() / rows;
    QStringList turned;
    for (qsizetype column = 0; column < columns; ++column)
        for (int row = rows - 1; row >= 0; --row)
            turned.append(turnedTile(picture[row * columns + column], 1));
    return turned;
}

/// The least of a picture's turns that have the board's shape.
QString classOf(const QString& line, int rows) {
    QStringList picture = line.split(' ');
    QString least = line;
    for (int turns = 1, height = rows; turns < 4; ++turns) {
        picture = turnedPicture(picture, height);
        height = static_cast<int>(picture.size()) / height;
        if (height == rows)
            least = std::min(least, picture.join(' '));
    }
    return least;
}

/// Every square in three colours, up to turning.
QJsonObject macMahonsSquares() {
    std::set<QString> designs;
    for (int code = 0; code < 81; ++code) {
        QString tile;
        for (int digits = code; tile.size() < 4; digits /= 3)
            tile += QLatin1Char("RGB"[digits % 3]);
        designs.insert(std::min({tile, turnedTile(tile, 1), turnedTile(tile, 2), turnedTile(tile, 3)}));
    }
    return setOf(4, {designs.begin(), designs.end()}, {{"rotate", true}, {"rim", "R"}});
}

using OpenSpace = SpacePtr (*)(const tiles::Tiles&, Monitor&);

/// Where a space differs from what `backtrack` lists.
QString faultOfSpace(const Puzzle& puzzle, OpenSpace open, int threads) {
    std::vector<Board> expected;
    solve(puzzle, {.goal = Goal::List, .method = "backtrack"},
          {.solution = [&](const Board& board) { expected.push_back(board); }});
    Monitor monitor(puzzle.start(), {.goal = Goal::List, .budget = {.threads = threads}});
    const SpacePtr space = open(static_cast<const tiles::Tiles&>(puzzle), monitor);
    if (space->size() != expected.size())
        return "size";
    for (std::size_t rank = 0; rank < expected.size(); rank += 1 + expected.size() / 200)
        if (space->at(rank, monitor) != expected[rank])
            return "order";
    const Traits traits = puzzle.traits();
    for (const Trait& trait :
         std::span(traits.choices).first(std::min<std::size_t>(2, traits.choices.size()))) {
        std::vector<BigInt> times(traits.cells);
        for (const Board& board : expected)
            for (int cell = 0; cell < traits.cells; ++cell)
                times[cell] += trait.covers(board[cell]) ? 1 : 0;
        if (space->frequencies(trait, monitor) != times)
            return "frequencies";
    }
    return {};
}

QStringList linesOf(const Puzzle& puzzle, const std::vector<Board>& boards) {
    QStringList lines;
    for (const Board& board : boards)
        lines.append(puzzle.describe(board));
    return lines;
}

QStringList drawsOf(const PuzzlePtr& puzzle, int draws, const Request& request = {}) {
    QStringList lines;
    Browser(puzzle, request).sample(draws, 1, {.solution = [&](const Board& board) {
                                        lines.append(puzzle->describe(board));
                                    }});
    return lines;
}

constexpr const char* framedPieces = "0 1 2 0\n0 3 7 1\n0 0 4 3\n2 5 0 0\n7 6 0 5\n4 0 0 6\n";

} // namespace

class TilesInFullTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHeadFitsOnlyItsTail() {
        QCOMPARE(answerOf(*make("tiles", setOf(1, {"XAXY", "XYXa"}, {{"match", "opposite"}}))), "1");
        QCOMPARE(answerOf(*make("tiles", setOf(1, {"XAXY", "XYXA"}, {{"match", "opposite"}}))), "0");
        QCOMPARE(answerOf(*make("tiles", setOf(1, {"XAXY", "XYXa"}))), "2");
        const QJsonArray numbers{QJsonArray{9, 3, 9, 9}, QJsonArray{9, 9, 9, -3}};
        const QJsonObject fields{
            {"rows", 1}, {"columns", 2}, {"tiles", numbers}, {"match", "opposite"}, {"rim", 9}};
        QCOMPARE(listOf(*make("tiles", fields)), QStringList{"9,3,9,9 9,9,9,-3"});
    }

    void essentialCountsOneOfEachClass() {
        Dice dice(1);
        for (const auto& [rows, text] :
             std::vector<std::pair<int, QString>>{{1, "RGRG"},
                                                  {2, "RRRR RRRR RRRR RRRR"},
                                                  {2, "RRGG RRGG RRGG RRGG"},
                                                  {2, "RGRG RGRG RRGG RRGG RRRG RRRG"},
                                                  {3, "RRGG RRGG RRGG RRGG RRRG RRRG RRRG RRRG GGGG"},
                                                  {3, "RRGG RRGG RRGG RRGG RRGG RRGG RRGG RRGG RGRG"},
                                                  {3, randomPicture(dice, 3, 2, "RGB").join(' ')}}) {
            std::set<QString> classes;
            for (const QString& line :
                 listOf(*make("tiles", setOf(rows, text.split(' '), {{"rotate", true}}))))
                classes.insert(classOf(line, rows));
            const PuzzlePtr puzzle =
                make("tiles", setOf(rows, text.split(' '), {{"rotate", true}, {"count", "essential"}}));
            std::multiset<QString> listed;
            for (const QString& line : listOf(*puzzle))
                listed.insert(classOf(line, rows));
            QVERIFY2(!classes.empty() && std::ranges::equal(classes, listed), qPrintable(text));
            QCOMPARE(disagreementOn(*puzzle), "");
        }
    }

    void essentialNeedsTurningAndNoPins() {
        QVERIFY(refusalOf("tiles", {{"count", "essential"}}).contains("rotate"));
        const QJsonArray pins{QJsonObject{{"row", 1}, {"column", 1}, {"tile", 1}}};
        QVERIFY(
            refusalOf("tiles", {{"count", "essential"}, {"rotate", true}, {"pins", pins}}).contains("pins"));
    }

    void methodsAgreeUnderAllRules() {
        Dice dice(2);
        for (int round = 0; round < 300; ++round) {
            const int rows = 1 + dice.roll(4);
            const int columns = 1 + dice.roll(std::min(4, 9 / rows));
            const int colours = (rows * columns > 6 ? 3 : 1) + dice.roll(3);
            QCOMPARE(disagreementOn(*make("tiles", randomRules(dice, rows, columns, colours))), "");
        }
    }

    void tunedSpacesNumberAsBacktrackLists() {
        Dice dice(5);
        for (int round = 0; round < 200; ++round) {
            const int rows = 1 + dice.roll(4);
            const int columns = 1 + dice.roll(std::min(4, 9 / rows));
            const int colours = (rows * columns > 4 ? 3 : 1) + dice.roll(3);
            const QJsonObject fields = randomRules(dice, rows, columns, colours);
            const PuzzlePtr puzzle = make("tiles", fields);
            std::vector<OpenSpace> spaces{tiles::keepByTables, tiles::keepBySeams};
            if (fields["count"] != "essential")
                spaces.push_back(tiles::denseSpace);
            for (const OpenSpace open : spaces) {
                const QString fault = faultOfSpace(*puzzle, open, 1 + round % 3);
                QVERIFY2(fault.isEmpty(), qPrintable(fault + ' ' + toJsonText(fields)));
            }
        }
    }

    void theDenseSpaceNumbersPast32And64Bits() {
        for (const auto& [side, bits] : {std::pair(5, 32), std::pair(6, 64)}) {
            const QStringList tiles = QStringList(8, "RRRG") + QStringList(side * side - 19, "RRGG") +
                                      QStringList(8, "RGGG") + QStringList(3, "RGRG");
            const PuzzlePtr puzzle = make("tiles", setOf(side, tiles, {{"rotate", true}}));
            const auto& set = static_cast<const tiles::Tiles&>(*puzzle);
            Monitor monitor({}, {.goal = Goal::List});
            const SpacePtr space = tiles::denseSpace(set, monitor);
            QVERIFY(space->size() == solve(set).solutions && space->size() > BigInt(1) << bits);
            QVERIFY(space->at(49, monitor) == listSolutions(set, 50, 1).front());
            const Board last = space->at(space->size() - 1, monitor);
            QVERIFY(set.mismatches(last).empty() && last != space->at(space->size() - 2, monitor));
            const std::vector<BigInt> times = space->frequencies(set.traits().choices.front(), monitor);
            QVERIFY(std::accumulate(times.begin(), times.end(), BigInt()) == 8 * space->size());
        }
    }

    void macMahonsSquaresAreBrowsed() {
        const PuzzlePtr puzzle = make("tiles", macMahonsSquares());
        QStringList notices;
        Browser browser(puzzle, {}, [&](const QString& notice) { notices.append(notice); });
        QCOMPARE(browser.page(106'623, 6).size(), 2U);
        QVERIFY(browser.page(1, 6) == listSolutions(*puzzle, 1, 6));
        QCOMPARE(notices, QStringList());
    }

    void aSlowListGoesOnFromTheSpace() {
        Dice dice(6);
        const PuzzlePtr puzzle =
            make("tiles", setOf(5, randomPicture(dice, 5, 5, "RGBY", "X"), {{"rotate", true}, {"rim", "X"}}));
        const QStringList all = listOf(*puzzle, "backtrack");
        QCOMPARE(linesOf(*puzzle, Browser(puzzle, {}).page(2, static_cast<int>(all.size()))), all.mid(1));
    }

    void classesAreDrawnUniformlyWhateverTheirSize() {
        constexpr int drawsOfEach = 60;
        const PuzzlePtr puzzle =
            make("tiles", setOf(2, QStringList(4, "RRGG"), {{"rotate", true}, {"count", "essential"}}));
        const QStringList all = listOf(*puzzle);
        const QStringList draws = drawsOf(puzzle, drawsOfEach * static_cast<int>(all.size()));
        QCOMPARE(std::set(draws.begin(), draws.end()), std::set(all.begin(), all.end()));
        for (const QString& line : all)
            QVERIFY(std::abs(draws.count(line) - drawsOfEach) < drawsOfEach / 2);
        QCOMPARE(drawsOf(puzzle, 20, {.method = "backtrack"}), draws.first(20));
    }

    void onlyWrongOrdersOfSidesMeetAnObjection() {
        Dice dice(7);
        int objections = 0;
        for (int round = 0; round < 40; ++round) {
            QJsonObject fields = randomRules(dice, 1 + dice.roll(3), 2, 5);
            fields.remove("pins");
            const PuzzlePtr puzzle = make("tiles", fields);
            for (const tiles::SideOrder& order : tiles::allSideOrders()) {
                if (objectionTo(static_cast<const tiles::Tiles&>(*puzzle), order).isEmpty())
                    continue;
                ++objections;
                fields.insert("sides", sideLetters(order));
                QCOMPARE(answerOf(*make("tiles", fields)), "0");
            }
        }
        QVERIFY(objections > 100);
    }

    void aLongBoardWrapsRoundThePath() {
        Dice dice(3);
        const QStringList tiles = randomPicture(dice, 32, 2, "ABCDEFGHIJKLMNOPQRSTUVW", "X");
        QCOMPARE(disagreementOn(*make("tiles", setOf(32, tiles, {{"rim", "X"}}))), "");
    }

    void countsDoNotDependOnThreads() {
        Dice dice(4);
        const PuzzlePtr puzzle = make("tiles", setOf(4, randomPicture(dice, 4, 4, "RGB")));
        const BigInt expected = solve(*puzzle, {.method = "halves"}).count;
        for (const char* method : {"tables", "seams", "dense", "lines"})
            for (const int threads : {1, 3})
                QVERIFY2(solve(*puzzle, {.method = method, .budget = {.threads = threads}}).count == expected,
                         method);
    }

    void theDenseSweepCountsPast64Bits() {
        const QStringList tiles = QStringList(8, "RRRG") + QStringList(20, "RRGG") + QStringList(8, "RGGG");
        const PuzzlePtr puzzle = make("tiles", setOf(6, tiles, {{"rotate", true}}));
        QCOMPARE(answerOf(*puzzle, "dense"), answerOf(*puzzle, "sweep"));
    }

    void theRimGuideCountsMacMahonsSquares() {
        const Outcome outcome = solve(*make("tiles", macMahonsSquares()));
        QCOMPARE(outcome.method, "tables");
        QCOMPARE(outcome.answer, "106624");
    }

    void tunedTablesKeepToTheMemoryBudget() {
        for (const char* method : {"seams", "dense", "frames", "lines"})
            QVERIFY_THROWS_EXCEPTION(Stopped,
                                     solve(*make("tiles"), {.method = method, .budget = {.bytes = 1000}}));
    }

    void pieceLists_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("expected");
        const QByteArray pieces = framedPieces;
        QTest::newRow("with its size") << "2 3\n" + pieces << "2\n";
        QTest::newRow("sized by its zeros") << pieces << "2\n";
        QTest::newRow("title, commas, CRLF")
            << "Set 7 of 12\r\n\r\n" + QByteArray(pieces).replace(' ', ", ").replace('\n', "\r\n") << "2\n";
        QTest::newRow("like a Sudoku") << QByteArray("1 1 1 1\n").repeated(4) << "24\n";
        QTest::newRow("a short piece") << "2 3\n1 2 3\n" + pieces << "line 2";
        QTest::newRow("a slip") << "2 3\n0 O 1 2\n" + pieces << "not a whole number";
        QTest::newRow("a piece too few") << "7 1\n" + pieces << "needs 7";
        QTest::newRow("no size") << QByteArray("1 2 3 9\n").repeated(12) << "ROWS COLUMNS";
    }

    void pieceLists() {
        QFETCH(const QByteArray, input);
        QFETCH(const QString, expected);
        const Run run = runCli({"solve", "--puzzle", "tiles"}, input);
        QVERIFY2(run.status == 0 ? run.output == expected
                                 : !expected.endsWith('\n') && run.messages.contains(expected),
                 qPrintable(run.output + run.messages));
    }

    void sidesRereadsTheSameNumbers() {
        const QByteArray list = "1 2\n1 2 3 4\n3 6 7 8\n";
        QCOMPARE(runCli({"count", "--puzzle", "tiles"}, list).output, "0\n");
        QCOMPARE(runCli({"list", "--puzzle", "tiles", "--set", "sides=WNES"}, list).output,
                 "2,3,4,1 6,7,8,3\n");
        QCOMPARE(runCli({"convert", "--puzzle", "tiles", "--to", "pieces"}, list).output, list);
        QVERIFY(refusalOf("tiles", {{"sides", "NEWW"}}).contains("sides"));
    }

    void generatedSetsHaveOneSolution() {
        for (const QString& options :
             QStringList{"--colours 4", "--set rotate=true --set rows=3",
                         "--set rotate=true --set match=opposite --set rows=2",
                         "--set rotate=true --set rim=0 --set columns=4", "--set rim=R --set rows=1",
                         "--set rows=1 --set columns=1"}) {
            const QStringList call = ("generate --puzzle tiles --limit 3 --seed 7 " + options).split(' ');
            const Run run = runCli(call);
            QCOMPARE(runCli({"solve", "--method", "backtrack"}, run.output.toUtf8()).output, "1\n1\n1\n");
            QCOMPARE(runCli(call).output, run.output);
        }
    }

    void aSeedGivesTheSameSetEverywhere() {
        const Run run =
            runCli(QString("generate --puzzle tiles --seed 1 --set rows=2 --set columns=2").split(' '));
        QVERIFY2(run.output.contains(R"(["RRGG","RGBG","BRBB","GBGR"])"), qPrintable(run.output));
    }

    void wishesThatCannotBeMetAreRefused() {
        const auto refusal = [](const QString& options) {
            return runCli(("generate --puzzle tiles " + options).split(' ')).messages;
        };
        QVERIFY(refusal("--set rows=33").contains("limit"));
        QVERIFY(refusal("--colours none").contains("colours"));
        QVERIFY(refusal("--colours 1").contains("more colours"));
        QVERIFY(refusal("--seed -1").contains("--seed"));
    }
};

const bool added = testing::addSuite<TilesInFullTest>("tiles_full");

} // namespace puzzlebench::tiles_full_test

#include "tiles_full_test.moc"
