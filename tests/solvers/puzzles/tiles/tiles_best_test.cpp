#include "solvers/puzzles/tiles/design/painting.h"
#include "solvers/puzzles/tiles/methods/best/beam.h"
#include "solvers/puzzles/tiles/methods/best/best_board.h"
#include "solvers/puzzles/tiles/methods/best/swaps.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/support/tile_sets.h"

#include <QJsonDocument>
#include <QTest>

namespace puzzlebench::tiles_best_test {

using namespace testing;

namespace {

using namespace tiles;

/// Whether it lays each tile once, and keeps the pins and the rim.
bool isLegal(const Tiles& tiles, const Board& board) {
    const std::vector<Pin> laid = tiles.tilesOn(board);
    return std::ssize(laid) == tiles.grid().cells() && tiles.boardOf(laid) == board &&
           std::ranges::all_of(laid,
                               [&](const Pin& pin) { return tiles.keepsRim(tiles.faceOf(pin), pin.cell); });
}

/// Over every legal board; -1 where there is none.
int bestScoreOfAll(const Tiles& tiles, Board& board, std::span<const int> cells, std::vector<int>& left) {
    if (cells.empty())
        return isLegal(tiles, board) ? tiles.matchedEdges(board) : -1;
    int best = -1;
    for (int face = 0; face < std::ssize(tiles.faces()); ++face)
        if (int& copies = left[tiles.faces()[face].design];
            copies > 0 && tiles.keepsRim(face, cells.front())) {
            --copies;
            board[cells.front()] = slotValue(face);
            best = std::max(best, bestScoreOfAll(tiles, board, cells.subspan(1), left));
            ++copies;
        }
    return best;
}

/// A few edges are spoilt, so that most such sets have no solution.
std::shared_ptr<const Tiles> spoiltSet(Dice& dice, int rows, int columns) {
    QJsonObject fields = randomRules(dice, rows, columns, 4);
    QJsonArray set = fields["tiles"].toArray();
    for (int spoilt = 0; spoilt < 2; ++spoilt) {
        QJsonValueRef tile = set[dice.roll(rows * columns)];
        tile = tile.toString().replace(dice.roll(4), 1, 'B');
    }
    fields.insert("tiles", set);
    const auto tiles = tilesFrom(fields);
    return changed(*tiles, cutUp(*tiles, dice));
}

/// Searches until the record has this score.
Board boardWithScore(const Tiles& tiles, int wanted, std::vector<int>* records = nullptr) {
    std::stop_source stop;
    RunControl control({.threads = 2}, stop.get_token(), 1);
    return findBestBoard(tiles, control, [&](const Board&, int score) {
        if (records)
            records->push_back(score);
        if (score >= wanted)
            stop.request_stop();
    });
}

QByteArray documentOf(QJsonObject fields) {
    fields.insert("format", 1);
    fields.insert("puzzle", "tiles");
    return toJsonText(fields);
}

} // namespace

class TilesBestTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWideBeamFindsTheBestOfAllBoards() {
        Dice dice(1);
        int withBoard = 0;
        for (int draw = 0; draw < 60; ++draw) {
            const auto tiles = spoiltSet(dice, 2, draw % 10 == 0 ? 3 : 2);
            const std::vector<int> cells = tiles->openCells(0, tiles->grid().cells());
            Board board = tiles->start();
            std::vector<int> left = tiles->stock();
            if (tiles->rotates() && tiles->rim() == anyColour && cells.size() > 4)
                continue; // millions of boards
            const int best = bestScoreOfAll(*tiles, board, cells, left);
            if (best < 0) {
                QVERIFY_THROWS_EXCEPTION(InputError, firstFullBoard(*tiles));
                continue;
            }
            ++withBoard;
            RunControl control;
            const Board first = firstFullBoard(*tiles);
            QVERIFY(isLegal(*tiles, first));
            const auto found = Beam(*tiles, control).refill(first, cells, 100'000, dice, control);
            QVERIFY(found && isLegal(*tiles, *found));
            QCOMPARE(tiles->matchedEdges(*found), best);
        }
        QVERIFY(withBoard > 25);
    }

    void theSearchReachesWhatHillClimbingDoesUnderAnyRules() {
        Dice dice(2);
        int compared = 0;
        for (int draw = 0; draw < 30; ++draw) {
            const auto tiles = spoiltSet(dice, 1 + dice.roll(6), 1 + dice.roll(6));
            Outcome climbed;
            try {
                climbed = solve(*tiles, {.goal = Goal::Best, .method = "climb"});
            } catch (const InputError& error) {
                QVERIFY(error.message().contains("no board keeps"));
                continue;
            }
            ++compared;
            const int score = tiles->matchedEdges(climbed.board);
            QVERIFY(isLegal(*tiles, climbed.board) && climbed.bestScore == score);
            RunControl control;
            for (const int cell : tiles->openCells(0, tiles->grid().cells()))
                QCOMPARE(bestSwap(*tiles, climbed.board, cell, control).gain, 0);
            const Board found = boardWithScore(*tiles, score);
            QVERIFY(isLegal(*tiles, found) && tiles->matchedEdges(found) >= score);
        }
        QVERIFY(compared > 15);
    }

    void largeBoardsAreLaidWholeAndWell_data() {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("least");
        QTest::newRow("four words") << 12 << 225;
        QTest::newRow("sixteen words") << 18 << 550;
    }

    void largeBoardsAreLaidWholeAndWell() {
        QFETCH(const int, side);
        QFETCH(const int, least);
        Dice dice(3);
        const auto picture = tilesFrom(setOf(side, randomPicture(dice, side, side, "ABCDEFGHIJKLMN", "X"),
                                             {{"rotate", true}, {"rim", "X"}}));
        const auto tiles = changed(*picture, cutUp(*picture, dice));
        RunControl control;
        const auto found =
            Beam(*tiles, control)
                .refill(firstFullBoard(*tiles), tiles->openCells(0, side * side), 50, dice, control);
        QVERIFY(found && isLegal(*tiles, *found));
        QVERIFY2(tiles->matchedEdges(*found) >= least,
                 qPrintable(QString::number(tiles->matchedEdges(*found))));
    }

    void recordsRiseFromThePuzzlesOwnBoard() {
        Dice dice(4);
        const auto picture =
            tilesFrom(setOf(8, randomPicture(dice, 8, 8, "RGBYOPCM", "X"), {{"rotate", true}, {"rim", "X"}}));
        const auto tiles = changed(*picture, cutUp(*picture, dice));
        const Board good = boardWithScore(*tiles, 90);
        std::vector<int> records;
        const int score = tiles->matchedEdges(good);
        boardWithScore(*changed(*tiles, {{"board", arrangementToJson(tiles->tilesOn(good))}}),
                       std::min(score + 1, 104), &records);
        QCOMPARE(records.front(), score);
        QVERIFY(std::ranges::adjacent_find(records, std::greater_equal()) == records.end());
    }

    void bestPrintsAScoreAndABoardAndEndsWell() {
        const Run solved = runCli({"best"}, documentOf(setOf(1, {"BRRG", "RGBY"})));
        QCOMPARE(solved.output, "1/1\nRGBY BRRG\n");
        const Run timedOut = runCli({"best", "--time-limit", "0.05"}, documentOf(setOf(1, {"RRRR", "GGGG"})));
        QCOMPARE(timedOut.status, 0);
        QVERIFY(timedOut.output.startsWith("0/1\n"));
        const Run saved = runCli({"best", "--to", "puzzle"}, documentOf(setOf(1, {"BRRG", "RGBY"})));
        QCOMPARE(runCli({"score"}, saved.output.toUtf8()).output, "1/1\n");
        QCOMPARE(runCli({"best", "--to", "pieces"}, saved.output.toUtf8()).status, 2);
        QCOMPARE(runCli({"count", "--method", "climb"}, saved.output.toUtf8()).status, 2);
    }

    void scoreSaysWhatItHasScored() {
        QCOMPARE(runCli({"score"}, documentOf(setOf(1, {"BRRG", "RGBY"}))).output, "0/1\n");
        const QJsonArray pins{QJsonObject{{"row", 1}, {"column", 1}, {"tile", 1}}};
        QVERIFY(runCli({"score"}, documentOf(setOf(1, {"RGBY", "BRRG"}, {{"pins", pins}})))
                    .messages.contains("only its pins"));
        const Run broken = runCli({"score"}, documentOf(setOf(1, {"RGBY", "BRRG"}, {{"rim", "R"}})));
        QCOMPARE(broken.output, "1/1\n");
        QVERIFY(broken.messages.contains("rim is broken, first at r1c1"));
    }

    void aWrongBoardIsRefusedByItsCell() {
        const auto refusal = [](const char* board) {
            return refusalOf("tiles",
                             setOf(1, {"RGBY", "BRRG"}, {{"board", QJsonDocument::fromJson(board).array()}}));
        };
        QVERIFY(refusal("[[1, 0]]").contains("lays 1 tile,"));
        QVERIFY(refusal("[[1, 0], [1, 0]]").contains("r1c2: tile 1 is laid already"));
        QVERIFY(refusal("[[1, 1], [2, 0]]").contains("r1c1: tiles may not be turned"));
        QVERIFY(refusal("[[1, 0], 2]").contains("r1c2"));
    }
};

const bool added = testing::addSuite<TilesBestTest>("tiles_best");

} // namespace puzzlebench::tiles_best_test

#include "tiles_best_test.moc"
