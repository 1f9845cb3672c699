// The textbook method. It tries equal tiles once, so it meets each picture once; Tiles::weight multiplies.

#include "solvers/puzzles/tiles/methods/methods.h"
#include "solvers/puzzles/tiles/methods/stock.h"
#include "solvers/puzzles/tiles/methods/turning.h"

namespace puzzlebench::tiles {

const char* const backtrackInWords = Tr::noop("to fill the next cell:\n"
                                              "  if none is empty, count a picture\n"
                                              "  by the tiles that fit there:\n"
                                              "    none: a dead end, go back\n"
                                              "    one: lay it, and fill the rest\n"
                                              "    more: try each, and fill the rest\n"
                                              "    take the tile back");

namespace {

constexpr Phrase nothingFits{
    StepKind::DeadEnd, Tr::noop("{1:cell} needs {2:demand}, and no tile that is left has that: a dead end."),
    4};
constexpr Phrase onlyFit{StepKind::Forced, Tr::noop("{1:cell} needs {2:demand}. Only {3:face} fits."), 5};
constexpr Phrase firstFit{StepKind::Guess,
                          Tr::noop("{1:cell} needs {2:demand}. Of {4} choices, try {3:face}."), 6};
constexpr Phrase nextFit{StepKind::Guess,
                         Tr::noop("Backtrack to {1:cell}: of its {4} choices, try {3:face} next."), 6};
constexpr Phrase takeBack{StepKind::Undo,
                          Tr::noop("Nothing more follows from {2:face} in {1:cell}. Take it back."), 7};
constexpr Phrase newPicture{StepKind::Solution,
                            Tr::noop("The board is full and every edge matches: a new picture."), 2};
constexpr Phrase weightyPicture{
    StepKind::Solution,
    Tr::noop("A new picture. Its equal tiles can swap places, so it counts as {1:swaps} placements."), 2};
constexpr Phrase turnedPicture{
    StepKind::Note,
    Tr::noop("The board is full, but it is an earlier picture turned round, so it does not count."), 2};

class Backtracker {
public:
    Backtracker(const Tiles& tiles, Monitor& monitor)
        : tiles_(tiles),
          monitor_(monitor),
          stock_(tiles, monitor),
          boardFull_(tiles.weight() > 1 ? weightyPicture : newPicture) {}

    void fill(std::span<const int> cells) {
        if (cells.empty()) {
            if (tiles_.counting() != Counting::Essential || isFirstOfItsTurns(tiles_, monitor_.board()))
                monitor_.solution(boardFull_);
            else
                monitor_.step(turnedPicture);
            return;
        }
        const int cell = cells.front();
        const Demand demand = tiles_.demandOn(monitor_.board(), cell);
        const auto wanted = static_cast<Value>(demand.wanted);
        const std::vector<int>& choices = stock_.fitting(cell, demand);
        if (choices.empty())
            monitor_.step(nothingFits, cell, {cell, wanted});

        const Value rejected = stock_.rejected(choices);
        Branching branching(monitor_, std::ssize(choices));
        for (const int face : choices) {
            branching.next();
            stock_.take(face);
            monitor_.set(cell, slotValue(face));
            monitor_.step(reasonFor(branching), cell,
                          {cell, wanted, slotValue(face), std::ssize(choices), rejected});

            fill(cells.subspan(1));

            stock_.giveBack(face);
            monitor_.set(cell, emptyCell);
            monitor_.step(takeBack, cell, {cell, slotValue(face)});
        }
    }

private:
    static const Phrase& reasonFor(const Branching& branching) {
        if (!branching.guessing())
            return onlyFit;
        return branching.retrying() ? nextFit : firstFit;
    }

    const Tiles& tiles_;
    Monitor& monitor_;
    Stock stock_;
    const Phrase& boardFull_;
};

} // namespace

void backtrack(const Tiles& tiles, Monitor& monitor) {
    if (tiles.pinsClash())
        monitor.step(pinsDoNotMatch);
    else
        Backtracker(tiles, monitor).fill(tiles.openCells(0, tiles.grid().cells()));
}

} // namespace puzzlebench::tiles
