#include "solvers/core/edits.h"
#include "solvers/puzzles/tiles/design/assessment.h"
#include "solvers/puzzles/tiles/design/unique.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/support/tile_sets.h"

#include <QTest>

namespace puzzlebench::tiles_design_test {

using namespace testing;

namespace {

using namespace tiles;

/// By the textbook method, as a designer counts them.
BigInt solutionsOf(const Tiles& tiles) {
    const bool turns = tiles.rotates() && tiles.pins().empty();
    return solve(*changed(tiles, {{"count", turns ? "essential" : "pictures"}}), {.method = "backtrack"})
        .count;
}

double difficulty(const Tiles& tiles) {
    RunControl control;
    return difficultyOf(tiles, Estimate::exactly(solutionsOf(tiles)), control);
}

} // namespace

class TilesDesignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void paintingAndCuttingKeepABoardSolved() {
        Dice dice(1);
        for (int draw = 0; draw < 30; ++draw) {
            auto tiles = tilesFrom(randomRules(dice, 2 + dice.roll(3), 2 + dice.roll(3), 3));
            tiles = changed(*tiles, blankBoard(*tiles));
            tiles = changed(*tiles, cutUp(*tiles, dice));
            WrittenSet set = tiles->written();
            paintEdge(set, tiles->grid(), tiles->arrangement(), {0, Right, 'P'});
            tiles = changed(*tiles, {{"tiles", set.tilesToJson()}});
            const Board board = tiles->boardOf(tiles->arrangement());
            QVERIFY(tiles->mismatches(board).empty());
            QCOMPARE(tiles->colourText(tiles->faceIn(board[0])->edges[Right]), "P");

            const auto edited = [&](const char* name, const QJsonValue& value) {
                return std::static_pointer_cast<const Tiles>(
                    validate(withField(*tiles, kind().field(name), value)));
            };
            const auto resized = edited(dice.roll(2) == 0 ? "rows" : "columns", 2 + dice.roll(4));
            const Board continued = resized->boardOf(resized->arrangement());
            QVERIFY(resized->mismatches(continued).empty());
            QCOMPARE(resized->colourText(resized->faceIn(continued[0])->edges[Right]), "P");
        }
    }

    void aProposalLeavesOneSolutionAndNeedsAllItsChanges() {
        Dice dice(2);
        int changes = 0;
        for (int draw = 0; draw < 10; ++draw) {
            const auto tiles = tilesFrom(randomRules(dice, 2, 2 + dice.roll(2), 4));
            RunControl control;
            if (solutionsOf(*tiles) == 0) {
                QVERIFY_THROWS_EXCEPTION(Error, fewestPins(*tiles, control));
                continue;
            }
            for (const Proposal& proposal :
                 {fewestPins(*tiles, control), fewestRecolourings(*tiles, control)}) {
                QVERIFY(solutionsOf(*changed(*tiles, proposal.changesTo(*tiles))) == 1);
                QCOMPARE(proposal.size() == 0, solutionsOf(*tiles) == 1);
                changes += static_cast<int>(proposal.size());
                for (std::size_t dropped = 0; dropped < proposal.pins.size(); ++dropped) {
                    Proposal fewer = proposal;
                    fewer.pins.erase(fewer.pins.begin() + dropped);
                    QVERIFY(solutionsOf(*changed(*tiles, fewer.changesTo(*tiles))) > 1);
                }
            }
        }
        QVERIFY(changes > 5);
    }

    void theDesignersOwnSolutionIsTheOneThatStays() {
        Dice dice(3);
        const Arrangement own = inListedOrder({3, 3});
        const auto tiles =
            tilesFrom(setOf(3, randomPicture(dice, 3, 3, "RG"), {{"board", arrangementToJson(own)}}));
        RunControl control;
        QVERIFY(solutionsOf(*tiles) > 1);
        QVERIFY(fewestPins(*tiles, control).solution == own);
    }

    void turningMakesASetHarderAndPinsMakeItEasier() {
        Dice dice(4);
        const auto fixed = tilesFrom(setOf(4, randomPicture(dice, 4, 4, "RGBYOPCML")));
        const auto turning = changed(*fixed, {{"rotate", true}});
        const auto pinned = changed(*turning, {{"pins", pinsToJson({{0, 0}, {5, 5}}, fixed->grid())}});
        QVERIFY(difficulty(*turning) > difficulty(*fixed) + 0.5);
        QVERIFY(difficulty(*pinned) < difficulty(*turning) - 0.5);
    }
};

const bool added = testing::addSuite<TilesDesignTest>("tiles_design");

} // namespace puzzlebench::tiles_design_test

#include "tiles_design_test.moc"
