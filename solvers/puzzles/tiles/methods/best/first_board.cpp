#include "solvers/puzzles/tiles/methods/best/best_board.h"

namespace puzzlebench::tiles {
namespace {

/// Gives each cell a tile that keeps the rim there, by augmenting paths.
class RimMatching {
public:
    RimMatching(const Tiles& tiles, Arrangement laid) : tiles_(tiles), laid_(std::move(laid)) {}

    Arrangement complete() {
        for (const int cell : open_) {
            visited_.assign(laid_.size(), false);
            if (!turnToRim(laid_[cell]) && !supply(cell))
                Fields::fail("rim", Tr::tr("too few tiles have its colour on the sides that %1 needs, so no "
                                           "board keeps it")
                                        .arg(tiles_.name(u"cell", cell)));
            settled_[cell] = true;
        }
        return laid_;
    }

private:
    bool turnToRim(Pin& pin) const {
        for (int tried = 0; tried < (tiles_.rotates() ? 4 : 1); ++tried) {
            const Pin turned{pin.cell, pin.tile, (pin.turns + tried) % 4};
            if (tiles_.keepsRim(tiles_.faceOf(turned), pin.cell)) {
                pin = turned;
                return true;
            }
        }
        return false;
    }

    /// Swaps a fitting tile in. A settled cell that gives one up is then supplied in its turn.
    bool supply(int cell) {
        visited_[cell] = true;
        for (const bool fromSettled : {false, true})
            for (const int other : open_) {
                Pin wanted{cell, laid_[other].tile, laid_[other].turns};
                if (visited_[other] || settled_[other] != fromSettled || !turnToRim(wanted))
                    continue;
                const std::array before{laid_[cell], laid_[other]};
                swapInto(laid_, wanted);
                if (!fromSettled || turnToRim(laid_[other]) || supply(other))
                    return true;
                for (const Pin& pin : before)
                    laid_[pin.cell] = pin;
            }
        return false;
    }

    const Tiles& tiles_;
    Arrangement laid_;
    std::vector<int> open_ = tiles_.openCells(0, tiles_.grid().cells());
    std::vector<bool> settled_ = std::vector<bool>(laid_.size());
    std::vector<bool> visited_;
};

} // namespace

Board firstFullBoard(const Tiles& tiles) {
    for (const Pin& pin : tiles.pins())
        if (!tiles.keepsRim(tiles.faceOf(pin), pin.cell))
            Fields::fail("pins", Tr::tr("the tile in %1 breaks the rim, so no board keeps both")
                                     .arg(tiles.name(u"cell", pin.cell)));
    const Arrangement& own = tiles.arrangement();
    return tiles.boardOf(
        RimMatching(tiles, withPinsKept(own.empty() ? inListedOrder(tiles.grid()) : own, tiles.pins()))
            .complete());
}

} // namespace puzzlebench::tiles
