// Every layer of a dense sweep from the last cell to the first. Its counts are the ways to finish a board, so
// picture number k is found by one lookup for each face that fits.
//
// The layers also hold states that no board reaches, and their counts may wrap round. Those that matter are
// at most the number of pictures, so the counts need be no wider than that.

#include "solvers/puzzles/tiles/methods/methods.h"
#include "solvers/puzzles/tiles/methods/spaces.h"
#include "solvers/puzzles/tiles/methods/tuned/dense_layer.h"

#include <mutex>
#include <numeric>

namespace puzzlebench::tiles {
namespace {

/// Of the time to open the space.
constexpr double shareOfFirstCount = 0.35;

/// Element k is the number of counts in the layer of the last k cells.
std::vector<double> layerSizesFromLast(const Tiles& tiles) {
    const std::vector<double> sets = tileSetsBySize(tiles);
    const Approach backwards{tiles, true};
    std::vector<double> sizes{1};
    for (int step = 0, loose = 0; step < tiles.grid().cells(); ++step) {
        loose += backwards.isPinned(step) ? 0 : 1;
        sizes.push_back(sets[loose] * backwards.rowLength(step + 1));
    }
    return sizes;
}

/// With the two layers that shading needs besides.
void requireRoomForLayers(const Tiles& tiles, std::size_t bytesPerCount, const Monitor& monitor) {
    const std::vector<double> sets = tileSetsBySize(tiles);
    const std::vector<double> sizes = layerSizesFromLast(tiles);
    const double counts = std::reduce(sizes.begin(), sizes.end()) + 2 * std::ranges::max(sizes);
    monitor.requireMemory(SetIndex::bytesPerSet * std::reduce(sets.begin(), sets.end()) +
                          counts * static_cast<double>(bytesPerCount));
}

template <class Count>
class DenseSpace : public SolutionSpace {
public:
    DenseSpace(const Tiles& tiles, Monitor& monitor)
        : tiles_(tiles),
          cells_(tiles.grid().cells()),
          sizes_(layerSizesFromLast(tiles)),
          sets_(tiles, cells_, monitor) {
        const double sharePerCount = (1 - shareOfFirstCount) / std::reduce(sizes_.begin(), sizes_.end());
        double share = shareOfFirstCount;
        layers_.emplace_back(1);
        for (int step = 0; step < cells_; ++step) {
            const double from = std::exchange(share, share + sharePerCount * sizes_[step + 1]);
            monitor.beginPhase(from, share);
            layers_.emplace_back(static_cast<std::size_t>(sizes_[step + 1]));
            layers_.back().follow(layers_[step], DenseStep({tiles, true}, step, sets_), sets_, monitor);
        }
    }

    BigInt size() const override { return toBigInt(*layers_.back().row(0)); }

    Board at(BigInt rank, Monitor& monitor) const override {
        auto before = static_cast<Count>(Wide{toUint64(rank >> 64)} << 64 | toUint64(rank));
        Board board = tiles_.start();
        std::vector<int> left = tiles_.stock();
        std::uint64_t used = 0;
        for (int position = 0; position < cells_; ++position) {
            const int cell = tiles_.grid().cellAt(position);
            if (board[cell] != emptyCell)
                continue;
            for (const int face : tiles_.facesFor(board, cell)) {
                const int design = tiles_.faces()[face].design;
                if (left[design] == 0)
                    continue;
                board[cell] = slotValue(face);
                const std::uint64_t withIt = used + tiles_.designs()[design].radix;
                const Count ways = waysToFinish(board, position, static_cast<std::uint32_t>(withIt));
                if (before < ways) {
                    used = withIt;
                    --left[design];
                    break;
                }
                before -= ways;
            }
            monitor.work();
        }
        return board;
    }

    /// Sweeps forwards, and joins each layer to the kept one that completes it.
    std::vector<BigInt> frequencies(const Trait& trait, Monitor& monitor) const override {
        const auto room = static_cast<std::size_t>(std::ranges::max(sizes_));
        const double sharePerCount = 1 / std::reduce(sizes_.begin(), sizes_.end());
        DenseLayer<Count> layer(room);
        DenseLayer<Count> next(room);
        std::vector<BigInt> times(cells_);
        double share = 0;
        for (int position = 0; position < cells_; ++position) {
            const double from = std::exchange(share, share + sharePerCount * sizes_[cells_ - 1 - position]);
            monitor.beginPhase(from, std::midpoint(from, share));
            times[tiles_.grid().cellAt(position)] = toBigInt(picturesWith(trait, position, layer, monitor));
            monitor.beginPhase(std::midpoint(from, share), share);
            next.follow(layer, DenseStep({tiles_}, position, sets_), sets_, monitor);
            std::swap(layer, next);
        }
        return times;
    }

private:
    /// The board is filled up to and with this position.
    Count waysToFinish(const Board& board, int position, std::uint32_t used) const {
        const Grid& grid = tiles_.grid();
        std::size_t place = 0;
        const auto addEdge = [&](int ofPosition, Side side) {
            if (const int cell = grid.cellAt(ofPosition); grid.isInner(cell, side))
                place = place * tiles_.palette().size() + tiles_.faceIn(board[cell])->edges[side] - 1;
        };
        addEdge(position, grid.towardsNextCell());
        for (int open = position; open > std::max(-1, position - grid.lineLength()); --open)
            addEdge(open, grid.towardsNextLine());
        return layers_[cells_ - 1 - position].row(sets_.rowOfComplement(used))[place];
    }

    Count picturesWith(const Trait& trait, int position, const DenseLayer<Count>& before,
                       Monitor& monitor) const {
        const DenseStep step({tiles_}, position, sets_, &trait);
        const std::vector<std::size_t> partners = partnerPlaces(tiles_, position + 1);
        const std::vector<SetIndex::Set>& sets = sets_.ofSize(before.loose() + (step.pinned ? 0 : 1));
        const DenseLayer<Count>& after = layers_[cells_ - 1 - position];
        Count pictures = 0;
        std::mutex adding;
        forRows(sets.size(), partners.size(), monitor,
                [&](std::size_t first, std::size_t end, Monitor& part) {
                    std::vector<Count> scratch(partners.size());
                    std::vector<Count> reaching(partners.size());
                    Count sum = 0;
                    for (const SetIndex::Set set : std::span(sets).subspan(first, end - first)) {
                        if (!step.pinned && (set.designs & step.designs) == 0)
                            continue;
                        before.fillNextRow(step, sets_, set, scratch, reaching.data());
                        const Count* const finishing = after.row(sets_.rowOfComplement(set.number));
                        for (std::size_t place = 0; place < partners.size(); ++place)
                            sum += reaching[place] * finishing[partners[place]];
                    }
                    part.work(static_cast<std::int64_t>((end - first) * partners.size() / 64));
                    const std::scoped_lock lock(adding);
                    pictures += sum;
                });
        return pictures;
    }

    const Tiles& tiles_;
    int cells_;
    std::vector<double> sizes_;
    SetIndex sets_;
    /// By the number of cells from the last.
    std::vector<DenseLayer<Count>> layers_;
};

template <class Count>
SpacePtr denseSpaceOf(const Tiles& tiles, Monitor& monitor) {
    requireRoomForLayers(tiles, sizeof(Count), monitor);
    return std::make_shared<const DenseSpace<Count>>(tiles, monitor);
}

} // namespace

SpacePtr denseSpace(const Tiles& tiles, Monitor& monitor) {
    requireRoomForLayers(tiles, sizeof(std::uint32_t), monitor);
    const BigInt pictures = countPicturesDensely(tiles, monitor, shareOfFirstCount);
    const std::size_t bits = mpz_sizeinbase(pictures.get_mpz_t(), 2);
    if (bits <= 32)
        return denseSpaceOf<std::uint32_t>(tiles, monitor);
    if (bits <= 64)
        return denseSpaceOf<std::uint64_t>(tiles, monitor);
    return bits <= 128 ? denseSpaceOf<Wide>(tiles, monitor) : nullptr;
}

} // namespace puzzlebench::tiles
