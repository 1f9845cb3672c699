// The sweep without a hash table, from both ends to the middle; DenseLayer has its layout. Where tiles
// rotate, the second half is the first one turned round, and is not swept again.

#include "solvers/puzzles/tiles/methods/methods.h"
#include "solvers/puzzles/tiles/methods/tuned/dense_layer.h"
#include "solvers/puzzles/tiles/methods/turning.h"

#include <cmath>
#include <mutex>
#include <numeric>

namespace puzzlebench::tiles {
namespace {

bool halvesAreAlike(const Tiles& tiles) {
    return tiles.rotates() && tiles.pins().empty();
}

/// What a dense sweep would take, known before it starts.
struct DenseSize {
    explicit DenseSize(const Tiles& tiles) {
        const std::vector<double> setsBySize = tileSetsBySize(tiles);
        sets = std::reduce(setsBySize.begin(), setsBySize.end());
        for (const bool fromLast : {false, true})
            if (!fromLast || !halvesAreAlike(tiles))
                add({tiles, fromLast}, setsBySize);
        layers = halvesAreAlike(tiles) ? 2 : 3;
    }

    bool needsWideCounts() const { return largestCount >= 0x1p32; }
    double bytes() const {
        return SetIndex::bytesPerSet * sets + layers * largestLayer * (needsWideCounts() ? 8 : 4);
    }

    double sets = 0;
    double layers = 0;
    double counts = 0; ///< in all the layers
    double largestLayer = 1;
    double largestCount = 1;
    double nanoseconds = 0;

private:
    void add(const Approach& approach, const std::vector<double>& setsBySize) {
        const Tiles& tiles = approach.tiles;
        const auto faces = static_cast<double>(tiles.faces().size());
        const double colours = tiles.palette().size();
        // A count is at most the orders and turns of its tiles, and at most the colourings of its closed
        // edges.
        double orders = 1;
        double colourings = 1;
        int loose = 0;
        for (int step = 0; step < approach.toMiddle(); ++step) {
            if (!approach.isPinned(step))
                orders *= std::min(faces, ++loose * (tiles.rotates() ? 4.0 : 1.0));
            for (const Side side : sides) {
                const bool behind = side != approach.down() && side != approach.across();
                const bool closed =
                    tiles.grid().isInner(approach.cell(step), side) ? behind : tiles.rim() == anyColour;
                colourings *= closed ? colours : 1;
            }
            largestCount = std::max(largestCount, std::min(orders, colourings));
            const double row = approach.rowLength(step + 1);
            largestLayer = std::max(largestLayer, setsBySize[loose] * row);
            counts += setsBySize[loose] * row;
            nanoseconds += setsBySize[loose] * (1.5 * row + faces * (3 + row / colours / colours / 6));
        }
    }
};

/// A sum of products of two counts. Three words hold any number of them that can be added in a lifetime.
class ProductSum {
public:
    void add(std::uint64_t one, std::uint64_t other) {
        const Wide product = Wide{one} * other;
        low_ += product;
        high_ += low_ < product ? 1 : 0;
    }
    BigInt value() const { return (BigInt(high_) << 128) + toBigInt(low_); }

private:
    Wide low_ = 0;
    std::uint64_t high_ = 0;
};

template <class Count>
class DenseSweep {
public:
    DenseSweep(const Tiles& tiles, const DenseSize& size, Monitor& monitor, double lastShare)
        : tiles_(tiles),
          size_(size),
          monitor_(monitor),
          lastShare_(lastShare),
          sets_(tiles, Approach{tiles}.toMiddle(), monitor),
          spare_(newLayer()) {}

    BigInt countPictures() {
        const Approach forwards{tiles_, false};
        const Approach backwards{tiles_, true};
        const Layer first = sweep(forwards);
        if (!halvesAreAlike(tiles_))
            return join(first, sweep(backwards));
        // With an odd number of cells, the other half is the layer before the last.
        return join(first, forwards.toMiddle() == backwards.toMiddle() ? first : spare_);
    }

private:
    using Layer = DenseLayer<Count>;

    Layer newLayer() const { return Layer(static_cast<std::size_t>(size_.largestLayer)); }

    Layer sweep(const Approach& approach) {
        Layer layer = newLayer();
        const double sharePerCount = lastShare_ * sweepsShare / size_.counts;
        for (int at = 0; at < approach.toMiddle(); ++at) {
            const DenseStep step(approach, at, sets_);
            const std::size_t rows = sets_.ofSize(layer.loose() + (step.pinned ? 0 : 1)).size();
            const double from =
                std::exchange(countsDone_, countsDone_ + static_cast<double>(rows * step.rowLength()));
            monitor_.beginPhase(sharePerCount * from, sharePerCount * countsDone_);
            spare_.follow(layer, step, sets_, monitor_);
            std::swap(layer, spare_);
        }
        return layer;
    }

    BigInt join(const Layer& first, const Layer& second) {
        const std::vector<std::size_t> partners = partnerPlaces(tiles_, Approach{tiles_}.toMiddle());
        const std::vector<SetIndex::Set>& sets = sets_.ofSize(first.loose());
        BigInt pictures;
        std::mutex adding;
        monitor_.beginPhase(lastShare_ * sweepsShare, lastShare_);
        forRows(sets.size(), first.rowLength(), monitor_, [&](std::size_t from, std::size_t end, Monitor&) {
            ProductSum sum;
            for (std::size_t row = from; row < end; ++row) {
                const Count* const one = first.row(row);
                const Count* const other = second.row(sets_.rowOfComplement(sets[row].number));
                for (std::size_t place = 0; place < partners.size(); ++place)
                    sum.add(one[place], other[partners[place]]);
            }
            const std::scoped_lock lock(adding);
            pictures += sum.value();
        });
        return pictures;
    }

    static constexpr double sweepsShare = 0.93;

    const Tiles& tiles_;
    const DenseSize& size_;
    Monitor& monitor_;
    double lastShare_;
    SetIndex sets_;
    Layer spare_;
    double countsDone_ = 0;
};

} // namespace

bool fitsDenseSweep(const Tiles& tiles) {
    const DenseSize size(tiles);
    const double longestRow = std::pow(tiles.palette().size(), tiles.grid().lineLength() + 1);
    return size.sets <= 0x1p25 && longestRow <= 0x1p20 && size.largestCount < 0x1p63;
}

Effort denseEffort(const Tiles& tiles) {
    const DenseSize size(tiles);
    return {size.nanoseconds + 5 * size.sets + size.bytes() / 2, size.bytes()};
}

BigInt countPicturesDensely(const Tiles& tiles, Monitor& monitor, double lastShare) {
    const DenseSize size(tiles);
    monitor.requireMemory(size.bytes(), Tr::noop("try the method seams or tables, which need little memory"));
    return size.needsWideCounts()
               ? DenseSweep<std::uint64_t>(tiles, size, monitor, lastShare).countPictures()
               : DenseSweep<std::uint32_t>(tiles, size, monitor, lastShare).countPictures();
}

void sweepDensely(const Tiles& tiles, Monitor& monitor) {
    monitor.addFound(solutionsAmong(countPicturesDensely(tiles, monitor, 1), tiles, monitor));
}

} // namespace puzzlebench::tiles
