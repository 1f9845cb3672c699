// Meeting in the middle. All that matters of a filled half is the set of tiles it uses and the colours it
// shows along the seam, so fillings are tallied by those two:
//
//     key    tile set | seam, as the second half shows it
//     value  fillings | the first of them, a byte a cell, to be shown in the join
//
// A tile set is a number with a digit for each design, so its complement is a subtraction.

#include "solvers/counting/state_table.h"
#include "solvers/puzzles/tiles/methods/ledger.h"
#include "solvers/puzzles/tiles/methods/methods.h"
#include "solvers/puzzles/tiles/methods/stock.h"
#include "solvers/puzzles/tiles/methods/turning.h"

#include <limits>

namespace puzzlebench::tiles {

const char* const halvesInWords = Tr::noop("fill each half on its own:\n"
                                           "  lay each tile that fits, and go on\n"
                                           "  if none fits, go back\n"
                                           "  full, and of a new kind: start a tally\n"
                                           "  same tiles and seam: raise its tally\n"
                                           "for each tally of the first half:\n"
                                           "  no partner in the second: skip it\n"
                                           "  a partner: add the product of the two\n"
                                           "allow for turns and for equal tiles");

namespace {

constexpr Phrase beginHalf{StepKind::Note,
                           Tr::noop("Fill the {1:half} half in every way, as if the other were not there."),
                           1, Tr::noop("The {1:half} half")};
constexpr Phrase tryInHalf{StepKind::Guess, Tr::noop("In the {1:half} half, try {3:face} in {2:cell}."), 2};
constexpr Phrase forcedInHalf{StepKind::Forced,
                              Tr::noop("In the {1:half} half, only {3:face} fits {2:cell}."), 2};
constexpr Phrase stuckInHalf{StepKind::DeadEnd, Tr::noop("No tile that is left fits {1:cell}, so go back."),
                             3};
constexpr Phrase newTally{
    StepKind::Note,
    Tr::noop("The {1:half} half is full. These tiles with the seam {2:seam} are new: start a tally."), 4};
constexpr Phrase raiseTally{StepKind::Note,
                            Tr::noop("The same tiles and the seam {2:seam} again. The other half "
                                     "cannot tell such fillings apart, so their tally rises to {3}."),
                            5};
constexpr Phrase beginJoin{
    StepKind::Note,
    Tr::noop("Join them: a {1:half} tally needs a {2:half} one with its seam and all the other tiles."), 6,
    Tr::noop("The join")};
constexpr Phrase equalTiles{StepKind::Note,
                            Tr::noop("Since equal tiles can stand in for each other, the {1:half} half takes "
                                     "their first copies, and the {2:half} half the rest."),
                            6};
constexpr Phrase noPartner{
    StepKind::DeadEnd,
    Tr::noop("No {1:half} half has the seam {2:seam} and the remaining tiles, so this tally adds nothing."),
    7};
constexpr Phrase partners{StepKind::Solution,
                          Tr::noop("Both have the seam {1:seam}, and together they use every tile: {2} × "
                                   "{3} more, {4:pictures} so far."),
                          8};
constexpr Phrase multiply{
    StepKind::Note,
    Tr::noop("Equal tiles can swap places in {2:swaps} ways, so multiply the {1:pictures} by that."), 9,
    Tr::noop("Equal tiles")};
constexpr Phrase dropTurns{
    StepKind::Note,
    Tr::noop("A picture and the same one turned round count once, so of the {1:pictures}, {2} remain."), 9};

enum KeyWord { TileSetWord, SeamWord, KeyWords };

class Half {
public:
    Half(const Tiles& tiles, Monitor& monitor, int number, double bytesElsewhere)
        : tiles_(tiles),
          monitor_(monitor),
          number_(number),
          cells_(openCellsOf(tiles, number)),
          stock_(tiles, monitor),
          tallies_(KeyWords, 1 + (cells_.size() + 7) / 8, monitor, bytesElsewhere),
          ledger_(tiles.ledger(), number, monitor) {}

    void tallyFillings() {
        monitor_.set(tiles_.ledger().phase(),
                     static_cast<Value>(number_ == 0 ? Phase::FirstHalf : Phase::SecondHalf));
        monitor_.step(beginHalf, noSlot, {number_});
        fill(cells_, 0);
    }

    const StateTable& tallies() const { return tallies_; }

    /// Puts a tally in the ledger and its first filling on the board, and returns its count.
    Value show(std::size_t tally) {
        const std::span<const Word> value = tallies_.value(tally);
        for (std::size_t at = 0; at < cells_.size(); ++at)
            monitor_.set(cells_[at], slotValue(static_cast<std::uint8_t>(value[1 + at / 8] >> at % 8 * 8)));
        return showInLedger(tally);
    }

    void hide() {
        for (const int cell : cells_)
            monitor_.set(cell, emptyCell);
        ledger_.dim();
    }

private:
    /// Each half is filled from its outer end, where a rim leaves the fewest choices.
    static std::vector<int> openCellsOf(const Tiles& tiles, int number) {
        if (number == 0)
            return tiles.openCells(0, tiles.grid().halfway());
        const std::vector<int> cells = tiles.openCells(tiles.grid().halfway(), tiles.grid().cells());
        return {cells.rbegin(), cells.rend()};
    }

    void fill(std::span<const int> cells, Word tileSet) {
        if (cells.empty()) {
            tally(tileSet);
            return;
        }
        const int cell = cells.front();
        const std::vector<int>& choices = stock_.fitting(cell, tiles_.demandOn(monitor_.board(), cell));
        if (choices.empty())
            monitor_.step(stuckInHalf, cell, {cell});
        const Value rejected = stock_.rejected(choices);
        Branching branching(monitor_, std::ssize(choices));
        for (const int face : choices) {
            branching.next();
            monitor_.set(cell, slotValue(face));
            monitor_.step(branching.guessing() ? tryInHalf : forcedInHalf, cell,
                          {number_, cell, slotValue(face), 0, rejected});
            stock_.take(face);
            fill(cells.subspan(1), tileSet + tiles_.designs()[tiles_.faces()[face].design].radix);
            stock_.giveBack(face);
        }
        monitor_.set(cell, emptyCell);
    }

    void tally(Word tileSet) {
        const Word seam = readSeam();
        const std::size_t tally = tallies_.findOrAdd(std::array{tileSet, seam});
        const std::span<Word> value = tallies_.value(tally);
        const bool isNew = ++value[0] == 1;
        monitor_.addMerges(isNew ? 0 : 1);
        for (std::size_t at = 0; isNew && at < cells_.size(); ++at)
            value[1 + at / 8] |= static_cast<Word>(monitor_.board()[cells_[at]] - slotValue(0)) << at % 8 * 8;
        ledger_.showTotals(++fillings_, static_cast<Value>(tallies_.size()));
        monitor_.step(isNew ? newTally : raiseTally, noSlot,
                      {number_, static_cast<Value>(seam), showInLedger(tally)});
        ledger_.dim();
    }

    Word readSeam() const {
        const Grid& grid = tiles_.grid();
        const Side across = grid.towardsNextLine();
        Word seam = 0;
        for (int lane = 0; grid.halfway() > 0 && lane < grid.lineLength(); ++lane) {
            const int position = grid.halfway() + lane - (number_ == 0 ? grid.lineLength() : 0);
            const Edges& edges = tiles_.faceIn(monitor_.board()[grid.cellAt(position)])->edges;
            seam |= Word{number_ == 0 ? tiles_.facing(edges[across]) : edges[opposite(across)]} << 8 * lane;
        }
        return seam;
    }

    Value showInLedger(std::size_t tally) {
        const auto count = static_cast<Value>(tallies_.value(tally)[0]);
        const std::span<const Word> key = tallies_.key(tally);
        ledger_.show(static_cast<Value>(key[TileSetWord]), static_cast<Value>(key[SeamWord]), count);
        return count;
    }

    const Tiles& tiles_;
    Monitor& monitor_;
    int number_;
    std::vector<int> cells_;
    Stock stock_;
    StateTable tallies_;
    Ledger ledger_;
    Value fillings_ = 0;
};

/// For showing only: the count itself is exact at any size.
Value shown(const BigInt& found) {
    return fitsInt64(found) ? toInt64(found) : std::numeric_limits<Value>::max();
}

/// Returns the number of pictures.
BigInt join(const Tiles& tiles, Monitor& monitor, Half& first, Half& second) {
    Word allTiles = 0;
    for (const Design& design : tiles.designs())
        allTiles += design.radix * design.copies();
    monitor.set(tiles.ledger().phase(), static_cast<Value>(Phase::Join));
    monitor.step(beginJoin, noSlot, {0, 1});
    if (std::ranges::any_of(tiles.designs(), [](const Design& design) { return design.copies() > 1; }))
        monitor.step(equalTiles, noSlot, {0, 1});

    BigInt pictures;
    std::optional<std::pair<std::size_t, std::size_t>> lastPair;
    for (std::size_t tally = 0; tally < first.tallies().size(); ++tally) {
        monitor.setShare(static_cast<double>(tally) / static_cast<double>(first.tallies().size()));
        const std::span<const Word> key = first.tallies().key(tally);
        const auto seam = static_cast<Value>(key[SeamWord]);
        const Value ways = first.show(tally);
        const auto partner = second.tallies().find(std::array{allTiles - key[TileSetWord], key[SeamWord]});
        if (!partner) {
            second.hide();
            monitor.step(noPartner, noSlot, {1, seam});
            continue;
        }
        const Value partnerWays = second.show(*partner);
        pictures += BigInt(ways) * partnerWays;
        if (tiles.counting() != Counting::Essential)
            monitor.addFound(BigInt(ways) * partnerWays);
        monitor.set(tiles.ledger().total(), shown(pictures));
        monitor.step(partners, noSlot, {seam, ways, partnerWays, shown(pictures)});
        lastPair = {tally, *partner};
    }
    // The run ends on a whole picture, if there is one.
    first.hide();
    if (lastPair) {
        first.show(lastPair->first);
        second.show(lastPair->second);
    }
    return pictures;
}

} // namespace

void joinHalves(const Tiles& tiles, Monitor& monitor) {
    if (tiles.pinsClash()) {
        monitor.step(pinsDoNotMatch);
        return;
    }
    monitor.beginPhase(0, 0.45);
    Half first(tiles, monitor, 0, 0);
    first.tallyFillings();

    monitor.beginPhase(0.45, 0.9);
    Half second(tiles, monitor, 1, first.tallies().bytes());
    second.tallyFillings();

    monitor.beginPhase(0.9, 1);
    const BigInt pictures = join(tiles, monitor, first, second);
    if (tiles.counting() == Counting::Essential && pictures > 0) {
        monitor.addFound(solutionsAmong(pictures, tiles, monitor));
        monitor.step(dropTurns, noSlot, {shown(pictures), shown(monitor.frame().found)});
    }
    if (tiles.weight() > 1 && pictures > 0)
        monitor.step(multiply, noSlot, {shown(pictures)});
}

} // namespace puzzlebench::tiles
