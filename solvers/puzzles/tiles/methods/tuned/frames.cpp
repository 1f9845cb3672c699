// Where the rim takes every edge of its colour, the frame and the interior share no tiles, and meet only in a
// ring of colours. Three regions are tallied apart, so that the choices in one do not multiply the search of
// another:
//
//     F F F F F F
//     F a a a a F      frames    by the ring beside a, and the ring beside b
//     F a a a a F      a         by its ring, the seam and the tiles that it uses
//     F b b b b F      b         by its ring, the seam and the tiles that it leaves
//     F b b b b F
//     F F F F F F
//
// Without a frame, the whole board is the interior and the ring is empty.

#include "solvers/counting/wide.h"
#include "solvers/puzzles/tiles/methods/tuned/region.h"
#include "solvers/puzzles/tiles/methods/turning.h"

#include <numeric>

namespace puzzlebench::tiles {
namespace {

struct Regions {
    Region frame;
    std::array<Region, 2> halves;

    static Regions of(const Tiles& tiles) {
        const Grid& grid = tiles.grid();
        std::vector<int> frame;
        std::vector<int> interior;
        for (int position = 0; position < grid.cells(); ++position) {
            const int cell = grid.cellAt(position);
            (hasFrame(tiles) && grid.isInFrame(cell) ? frame : interior).push_back(cell);
        }
        const std::size_t cut = interior.size() / 2;
        return {{tiles, frame, Region::Takes::FirstCopies},
                {Region(tiles, std::span(interior).first(cut), Region::Takes::FirstCopies),
                 Region(tiles, std::span(interior).subspan(cut), Region::Takes::LastCopies)}};
    }
};

class FrameJoiner {
public:
    FrameJoiner(const Regions& regions, Monitor& monitor)
        : regions_(regions),
          monitor_(monitor),
          key_(regions.frame.keyWords()),
          ringEdges_{regions.frame.edgesTowards(regions.halves[0]),
                     regions.frame.edgesTowards(regions.halves[1])},
          rings_{StateTable(key_.size(), 0, monitor), StateTable(key_.size(), 0, monitor)},
          seams_(key_.size(), 2, monitor) {}

    BigInt countPictures() {
        monitor_.beginPhase(0, 0.1);
        tallyFrames();
        if (framesByFirstRing_.empty())
            return 0;
        for (const int half : {0, 1}) {
            monitor_.beginPhase(0.1 + 0.4 * half, 0.5 + 0.4 * half);
            tallyHalf(half);
        }
        monitor_.beginPhase(0.9, 1);
        BigInt pictures;
        std::vector<Word> secondsByRing(rings_[1].size());
        for (std::size_t seam = 0; seam < seams_.size(); ++seam) {
            pictures += picturesAt(seams_.value(seam), secondsByRing);
            monitor_.setShare(static_cast<double>(seam) / static_cast<double>(seams_.size()));
        }
        return pictures;
    }

private:
    struct RingTally {
        std::size_t ring = 0;
        Word fillings = 0;
    };
    /// The tallies of one half with the same seam and tiles form a chain, which number 0 ends.
    struct Chained : RingTally {
        Word before = 0;
    };

    std::span<const Word> masked(std::span<const Word> key, const Region::Key& mask) {
        std::ranges::transform(key, mask, key_.begin(), std::bit_and());
        return key_;
    }

    void tallyFrames() {
        StateTable frames = regions_.frame.tally(monitor_, 0);
        for (std::size_t record = 0; record < frames.size(); ++record) {
            monitor_.requireMemory(frames.bytes() + bytes());
            monitor_.work(4);
            const std::size_t first = rings_[0].findOrAdd(masked(frames.key(record), ringEdges_[0]));
            const std::size_t second = rings_[1].findOrAdd(masked(frames.key(record), ringEdges_[1]));
            framesByFirstRing_.resize(rings_[0].size());
            framesByFirstRing_[first].push_back({second, frames.value(record)[0]});
            ++frameTallies_;
        }
    }

    void tallyHalf(int half) {
        StateTable fillings = regions_.halves[half].tally(monitor_, bytes());
        const Region::Key seamEdges = regions_.halves[0].edgesTowards(regions_.halves[1]);
        const Word interiorTiles = regions_.halves[0].tiles() | regions_.halves[1].tiles();
        monitor_.requireMemory(fillings.bytes() * (half == 0 ? 2 : 1) + bytes() +
                               static_cast<double>(fillings.size() * sizeof(Chained)));
        std::vector<Chained>& chains = chains_[half];
        chains.reserve(fillings.size() + 1);
        chains.emplace_back();
        for (std::size_t record = 0; record < fillings.size(); ++record) {
            monitor_.work(2);
            const std::span<const Word> key = fillings.key(record);
            const auto ring = rings_[half].find(masked(key, ringEdges_[half]));
            if (!ring)
                continue;
            masked(key, seamEdges);
            key_[0] = half == 0 ? key[0] : interiorTiles & ~key[0];
            if (const auto seam = half == 0 ? seams_.findOrAdd(key_) : seams_.find(key_))
                chains.push_back({{*ring, fillings.value(record)[0]},
                                  std::exchange(seams_.value(*seam)[half], chains.size())});
        }
    }

    /// `secondsByRing` is scratch space, and all zeros before and after.
    BigInt picturesAt(std::span<const Word> lastInChains, std::vector<Word>& secondsByRing) const {
        BigInt pictures;
        monitor_.work();
        if (lastInChains[1] == 0)
            return pictures;
        const auto forEachIn = [&](int half, auto visit) {
            for (Word at = lastInChains[half]; at != 0; at = chains_[half][at].before)
                visit(chains_[half][at]);
        };
        forEachIn(1, [&](const RingTally& second) { secondsByRing[second.ring] = second.fillings; });
        forEachIn(0, [&](const RingTally& first) {
            Wide completions = 0;
            for (const RingTally& frames : framesByFirstRing_[first.ring])
                completions += Wide{frames.fillings} * secondsByRing[frames.ring];
            if (completions != 0)
                pictures += toBigInt(completions) * toBigInt(first.fillings);
            monitor_.work(1 + std::ssize(framesByFirstRing_[first.ring]) / 16);
        });
        forEachIn(1, [&](const RingTally& second) { secondsByRing[second.ring] = 0; });
        return pictures;
    }

    double bytes() const {
        constexpr std::size_t perFrameTally = 4 * sizeof(RingTally); // with its share of a list that grows
        return rings_[0].bytes() + rings_[1].bytes() + seams_.bytes() +
               static_cast<double>(frameTallies_ * perFrameTally + chains_[0].capacity() * sizeof(Chained));
    }

    const Regions& regions_;
    Monitor& monitor_;
    Region::Key key_;
    std::array<Region::Key, 2> ringEdges_;
    /// They number the colourings of the ring beside each half that some frame shows.
    std::array<StateTable, 2> rings_;
    std::vector<std::vector<RingTally>> framesByFirstRing_;
    std::size_t frameTallies_ = 0;
    /// By the seam and the first half's tiles: the last tally in each half's chain.
    StateTable seams_;
    std::array<std::vector<Chained>, 2> chains_;
};

} // namespace

bool hasFrame(const Tiles& tiles) {
    return tiles.rimTakesAll() && tiles.grid().lineLength() > 2;
}

bool fitsRegions(const Tiles& tiles) {
    if (tiles.grid().cells() > Tiles::mostHalvedCells)
        return false;
    const Regions regions = Regions::of(tiles);
    return std::max({regions.frame.mostFillings(), regions.halves[0].mostFillings(),
                     regions.halves[1].mostFillings()}) < 0x1p63;
}

Effort framesEffort(const Tiles& tiles) {
    constexpr double perFilling = 60;
    constexpr double bytesPerFilling = 20; // several fillings share a tally
    const Regions regions = Regions::of(tiles);
    Effort effort;
    for (const Region* region : {&regions.frame, &regions.halves.front(), &regions.halves.back()}) {
        const std::vector<double> fillings = region->sample();
        effort.nanoseconds += perFilling * std::reduce(fillings.begin(), fillings.end());
        effort.bytes = std::max(effort.bytes, bytesPerFilling * std::ranges::max(fillings));
    }
    return effort;
}

void joinFrameAndInterior(const Tiles& tiles, Monitor& monitor) {
    const BigInt pictures = FrameJoiner(Regions::of(tiles), monitor).countPictures();
    monitor.addFound(solutionsAmong(pictures, tiles, monitor));
}

} // namespace puzzlebench::tiles
