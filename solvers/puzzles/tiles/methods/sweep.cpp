// A layered count. After some cells are filled, all that matters for the rest is this state:
//
//     key    a colour for each lane | one for the next cell | the copies placed of each design
//     value  the partial pictures that lead here, in as many limbs as the layer needs
//
//            . . . . .
//            . . . d e      Lanes 0 to 2 hold what the edges under a, b and c ask of the next line, lanes 3
//            a b c ?        and 4 what d and e ask of this one. Outer edges ask nothing, so states merge.

#include "solvers/counting/wide.h"
#include "solvers/puzzles/tiles/methods/key_layout.h"
#include "solvers/puzzles/tiles/methods/methods.h"
#include "solvers/puzzles/tiles/methods/turning.h"

#include <algorithm>

namespace puzzlebench::tiles {
namespace {

/// What laying one face in the current cell does to a state.
struct Move {
    int design = 0;
    Colour forNextLine = anyColour;
    Colour forNextCell = anyColour;
};

class Sweeper {
public:
    Sweeper(const Tiles& tiles, Monitor& monitor)
        : tiles_(tiles),
          monitor_(monitor),
          start_(tiles.start()),
          copies_(tiles.stock()),
          colours_(tiles.palette().size() + 1),
          beside_(layout_.add(colours_ - 1)) {
        for (int lane = 0; lane < tiles.grid().lineLength(); ++lane)
            lanes_.push_back(layout_.add(colours_ - 1));
        for (const int copies : copies_)
            placed_.push_back(layout_.add(copies));
    }

    BigInt countPictures() {
        const int cells = tiles_.grid().cells();
        StateTable layer(layout_.words(), 1, monitor_);
        layer.value(layer.findOrAdd(std::vector<Word>(layout_.words())))[0] = 1;
        const std::vector<double> shares = sharesBeforePositions();
        for (int position = 0; position < cells && layer.size() > 0; ++position) {
            monitor_.beginPhase(shares[position], shares[position + 1]);
            layer = advance(layer, position);
            if (const int cell = tiles_.grid().cellAt(position); start_[cell] == emptyCell)
                monitor_.set(cell, sweptCell);
        }
        for (int cell = 0; cell < cells; ++cell)
            monitor_.set(cell, start_[cell]);
        return totalOf(layer);
    }

private:
    /// A step costs what its two layers are estimated to hold.
    std::vector<double> sharesBeforePositions() const {
        const std::vector<double> states = sweepStatesBySize(tiles_);
        std::vector<double> shares{0};
        for (int position = 0, loose = 0; position < tiles_.grid().cells(); ++position) {
            const double before = states[loose];
            loose += start_[tiles_.grid().cellAt(position)] == emptyCell ? 1 : 0;
            shares.push_back(shares.back() + 1 + before + states[loose]);
        }
        for (const double total = shares.back(); double& share : shares)
            share /= total;
        return shares;
    }

    StateTable advance(StateTable& layer, int position) {
        const int cell = tiles_.grid().cellAt(position);
        const bool pinned = start_[cell] != emptyCell;
        const BitField& lane = lanes_[position % lanes_.size()];
        const std::vector<std::vector<Move>> moves = movesIn(cell);
        // At most the four turns of one design lead from one state to the same next one.
        const BigInt largestCount = 4 * totalOf(layer);
        StateTable next(layout_.words(), mpz_size(largestCount.get_mpz_t()), monitor_, layer.bytes());

        std::vector<Word> key(layout_.words());
        for (std::size_t state = 0; state < layer.size(); ++state) {
            const std::span<const Word> from = layer.key(state);
            const std::vector<Move>& fitting = moves[lane.in(from)*colours_ + beside_.in(from)];
            for (const Move& move : fitting) {
                const Word placed = placed_[move.design].in(from);
                if (!pinned && std::cmp_equal(placed, copies_[move.design]))
                    continue;
                std::ranges::copy(from, key.begin());
                placed_[move.design].put(key, pinned ? placed : placed + 1);
                lane.put(key, move.forNextLine);
                beside_.put(key, move.forNextCell);
                addTo(next.value(next.findOrAdd(key)), layer.value(state));
            }
            monitor_.setShare(static_cast<double>(state) / static_cast<double>(layer.size()));
            monitor_.work(1 + std::ssize(fitting));
        }
        return next;
    }

    /// Sorted by the two colours that a state must ask for.
    std::vector<std::vector<Move>> movesIn(int cell) const {
        const Grid& grid = tiles_.grid();
        std::vector<std::vector<Move>> moves(colours_ * colours_);
        for (const int index : tiles_.facesFor(start_, cell)) {
            const Face& face = tiles_.faces()[index];
            const auto shown = [&](Side side) {
                return grid.isInner(cell, side) ? face.edges[side] : anyColour;
            };
            const auto asked = [&](Side side) {
                return grid.isInner(cell, side) ? tiles_.facing(face.edges[side]) : anyColour;
            };
            moves[shown(opposite(grid.towardsNextLine())) * colours_ +
                  shown(opposite(grid.towardsNextCell()))]
                .push_back({face.design, asked(grid.towardsNextLine()), asked(grid.towardsNextCell())});
        }
        monitor_.work(std::ssize(moves) / 16 + std::ssize(tiles_.faces()) / 16);
        return moves;
    }

    /// The sum has room for the result, so limbs of the term beyond it are zero.
    static void addTo(std::span<Word> sum, std::span<const Word> term) {
        Wide carry = 0;
        for (std::size_t at = 0; at < sum.size(); ++at, carry >>= 64)
            sum[at] = static_cast<Word>(carry += Wide{sum[at]} + (at < term.size() ? term[at] : 0));
    }

    BigInt totalOf(StateTable& layer) const {
        if (layer.size() == 0)
            return 0;
        std::vector<Word> limbs(layer.value(0).size() + 1);
        for (std::size_t state = 0; state < layer.size(); ++state) {
            addTo(limbs, layer.value(state));
            monitor_.work();
        }
        BigInt total;
        mpz_import(total.get_mpz_t(), limbs.size(), -1, sizeof(Word), 0, 0, limbs.data());
        return total;
    }

    const Tiles& tiles_;
    Monitor& monitor_;
    Board start_;
    std::vector<int> copies_;
    unsigned colours_; ///< with anyColour
    KeyLayout layout_;
    BitField beside_;
    std::vector<BitField> lanes_;
    std::vector<BitField> placed_;
};

} // namespace

void sweep(const Tiles& tiles, Monitor& monitor) {
    if (tiles.pinsClash())
        return;
    const BigInt pictures = Sweeper(tiles, monitor).countPictures();
    monitor.addFound(solutionsAmong(pictures, tiles, monitor));
}

} // namespace puzzlebench::tiles
