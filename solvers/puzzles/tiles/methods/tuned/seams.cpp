// Meeting in the middle, one seam at a time. With the colours along the cut fixed, each half is searched from
// the cut outwards, and all that matters of a filling is the set of tiles that it uses:
//
//     first half    a list of its sets, and a sieve with a bit for the hash of each
//     second half   of the sets that it leaves, the few that pass the sieve, tallied
//
// A seam's tables are small enough to stay in the cache, and no seam needs another's, so they run in
// parallel.

#include "solvers/core/model/generator.h"
#include "solvers/core/run/parallel.h"
#include "solvers/counting/large_array.h"
#include "solvers/counting/state_table.h"
#include "solvers/puzzles/tiles/methods/methods.h"
#include "solvers/puzzles/tiles/methods/spaces.h"
#include "solvers/puzzles/tiles/methods/tuned/large_boards.h"
#include "solvers/puzzles/tiles/methods/tuned/picture_store.h"
#include "solvers/puzzles/tiles/methods/turning.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace puzzlebench::tiles {
namespace {

/// The colourings of the edges between the first `cut` stops and the rest, numbered.
class Seams {
public:
    Seams(const Tiles& tiles, const FillOrder& order, int cut) {
        const Board start = tiles.start();
        const std::span before = std::span(order.stops).first(cut);
        for (const FillOrder::Stop& stop : std::span(order.stops).subspan(cut))
            for (const Side side : {opposite(order.across), opposite(order.down)}) {
                if (std::ranges::count(before, tiles.grid().neighbour(stop.cell, side),
                                       &FillOrder::Stop::cell) == 0)
                    continue;
                const int shift =
                    (stop.place + (side == opposite(order.down) ? 1 : 0)) * SearchPlan::bitsPerEdge(tiles);
                std::vector<Word>& codes = edges_.emplace_back();
                for (const int face : tiles.facesFor(start, stop.cell))
                    if (const Word code = std::rotl(Word{tiles.faces()[face].edges[side]} - 1, shift);
                        std::ranges::count(codes, code) == 0)
                        codes.push_back(code);
                count_ *= codes.size();
            }
    }

    Word count() const { return count_; }

    /// As Partial::path.
    Word path(Word number) const {
        Word path = 0;
        for (const std::vector<Word>& codes : edges_) {
            path |= codes[number % codes.size()];
            number /= codes.size();
        }
        return path;
    }

    Word randomPath(Dice& dice) const {
        Word path = 0;
        for (const std::vector<Word>& codes : edges_)
            path |= codes[dice.roll(static_cast<int>(codes.size()))];
        return path;
    }

private:
    std::vector<std::vector<Word>> edges_;
    Word count_ = 1;
};

struct Split {
    Split(const Tiles& tiles, const FillOrder& order, int cut)
        : seams(tiles, order, cut),
          first(SearchPlan::beforeCut(tiles, order, cut)),
          second(SearchPlan::afterCut(tiles, order, cut)) {}

    Effort effort() const {
        constexpr int sampleSize = 256;
        constexpr double perSeam = 1000;
        constexpr double perLeaf = 4;
        const auto count = static_cast<double>(seams.count());
        double perSample = 0;
        double mostLeaves = 0;
        for (const SearchPlan* half : {&first, &second}) {
            Dice dice(0);
            std::vector<Partial> boards;
            for (int drawn = 0; count > 0 && drawn < sampleSize; ++drawn)
                std::ranges::copy(half->start(seams.randomPath(dice)), std::back_inserter(boards));
            const Forecast forecast = half->forecast(boards, sampleSize);
            perSample += nanosecondsToPlace * forecast.placements + perLeaf * forecast.boards.back();
            mostLeaves = std::max(mostLeaves, forecast.boards.back() / sampleSize);
        }
        constexpr double bytesPerLeaf = 100; // some seams have several times the mean
        return {count * (perSeam + perSample / sampleSize), bytesPerLeaf * mostLeaves};
    }

    Seams seams;
    SearchPlan first;
    SearchPlan second;
};

Split cheapestSplit(const Tiles& tiles) {
    const FillOrder order = lineOrder(tiles.grid());
    const int cells = tiles.grid().cells();
    Split even(tiles, order, cells / 2);
    // A cut between two lines is one edge shorter.
    const int betweenLines = tiles.grid().halfway();
    if (betweenLines == 0 || betweenLines == cells / 2)
        return even;
    Split straight(tiles, order, betweenLines);
    return std::move(straight.effort().nanoseconds < even.effort().nanoseconds ? straight : even);
}

/// Says that a set of tiles may have been added, or that it surely was not.
class Sieve {
public:
    void reset(std::size_t sets) {
        words_.assign(std::bit_ceil(std::min(sets / 2 + 1, mostWords)), 0);
        shift_ = 58 - std::countr_zero(words_.size());
    }
    void add(Word set) { words_[hash(set) / 64] |= Word{1} << hash(set) % 64; }
    bool mayHold(Word set) const { return (words_[hash(set) / 64] >> hash(set) % 64 & 1) != 0; }

private:
    /// More would take too long to clear.
    static constexpr std::size_t mostWords = 1 << 22;

    Word hash(Word set) const { return set * 0x9E3779B97F4A7C15 >> shift_; }

    std::vector<Word> words_;
    int shift_ = 0;
};

/// Sets of tiles, in blocks that never move and serve again for the next seam.
class SetList {
public:
    std::size_t size() const { return size_; }
    /// With room for one more block, and for a sieve of its sets.
    double bytes() const { return static_cast<double>((blocks_.size() + 1) * inBlock * sizeof(Word) * 2); }
    void clear() { size_ = 0; }

    void addTilesOf(std::span<const Partial> boards, Word allTiles) {
        while (blocks_.size() * inBlock < size_ + boards.size())
            addSlab();
        std::size_t at = std::exchange(size_, size_ + boards.size());
        for (const Partial& board : boards) {
            blocks_[at / inBlock][at % inBlock] = allTiles ^ board.left;
            ++at;
        }
    }

    template <class Visit>
    void forEach(Monitor& monitor, Visit visit) const {
        for (std::size_t at = 0; at < size_; at += inBlock) {
            std::ranges::for_each(std::span(blocks_[at / inBlock], std::min(inBlock, size_ - at)), visit);
            monitor.work(inBlock / 16);
        }
    }

private:
    static constexpr std::size_t inBlock = 8192;

    /// Many small allocations would take longer to give back than a stop may.
    void addSlab() {
        const std::size_t blocks = std::clamp<std::size_t>(blocks_.size(), 1, 256);
        Word* const slab = slabs_.emplace_back(blocks * inBlock).data();
        for (std::size_t block = 0; block < blocks; ++block)
            blocks_.push_back(slab + block * inBlock);
    }

    std::vector<LargeArray<Word>> slabs_;
    std::vector<Word*> blocks_;
    std::size_t size_ = 0;
};

/// One thread's tables.
class SeamJoiner {
public:
    SeamJoiner(const Split& split, int threads)
        : split_(split),
          threads_(threads),
          first_(split.first),
          second_(split.second),
          firstTraced_(split.first),
          secondTraced_(split.second) {}

    BigInt picturesWith(Word path, Monitor& monitor) {
        if (!sieveFirstHalves(path, monitor))
            return 0;
        StateTable tallies(1, 1, monitor, used_.bytes(), threads_);
        second_.walk(0, split_.second.start(path), monitor, [&](std::span<const Partial> leaves) {
            for (const Partial& leaf : leaves)
                if (sieve_.mayHold(leaf.left))
                    ++tallies.value(tallies.findOrAdd({&leaf.left, 1}))[0];
        });

        sieveKeys(tallies, monitor);
        BigInt pictures;
        used_.forEach(monitor, [&](Word set) {
            if (const auto tally = sieve_.mayHold(set) ? tallies.find({&set, 1}) : std::nullopt)
                pictures += tallies.value(*tally)[0];
        });
        return pictures;
    }

    /// The same, but second halves are chained instead of tallied, and the first are filled again for their
    /// faces.
    void forEachPictureWith(Word path, Monitor& monitor, const std::function<void(const Picture&)>& visit) {
        if (!sieveFirstHalves(path, monitor))
            return;
        StateTable lastEndings(1, 1, monitor, used_.bytes(), threads_);
        chainEndings(path, lastEndings, monitor);
        sieveKeys(lastEndings, monitor);
        const SearchPlan& first = split_.first;
        firstTraced_.walk(0, first.start<Traced>(path), monitor, [&](std::span<const Traced> leaves) {
            for (const Traced& leaf : leaves) {
                const Word set = first.allTiles() ^ leaf.left;
                const auto chain = sieve_.mayHold(set) ? lastEndings.find({&set, 1}) : std::nullopt;
                for (Word at = chain ? lastEndings.value(*chain)[0] : 0; at != 0; at = endings_[at].before) {
                    std::copy_n(leaf.picture.begin(), first.stages(), endings_[at].picture.begin());
                    visit(endings_[at].picture);
                    monitor.work();
                }
            }
        });
    }

private:
    /// A second half, and the one before it that leaves the same tiles. Number 0 ends every chain.
    struct Ending {
        Picture picture{};
        Word before = 0;
    };

    void chainEndings(Word path, StateTable& lastEndings, Monitor& monitor) {
        endings_.resize(1);
        secondTraced_.walk(
            0, split_.second.start<Traced>(path), monitor, [&](std::span<const Traced> leaves) {
                monitor.requireMemory(threads_ *
                                      (used_.bytes() + lastEndings.bytes() +
                                       2.0 * sizeof(Ending) * static_cast<double>(endings_.size())));
                for (const Traced& leaf : leaves)
                    if (sieve_.mayHold(leaf.left)) {
                        Word& last = lastEndings.value(lastEndings.findOrAdd({&leaf.left, 1}))[0];
                        endings_.push_back({leaf.picture, std::exchange(last, endings_.size())});
                    }
            });
    }

    void sieveKeys(const StateTable& table, Monitor& monitor) {
        sieve_.reset(4 * table.size());
        for (std::size_t record = 0; record < table.size(); ++record) {
            sieve_.add(table.key(record)[0]);
            monitor.work();
        }
    }

    /// Returns whether there are any.
    bool sieveFirstHalves(Word path, Monitor& monitor) {
        used_.clear();
        first_.walk(0, split_.first.start(path), monitor, [&](std::span<const Partial> leaves) {
            monitor.requireMemory(
                threads_ * used_.bytes(),
                Tr::noop("try fewer threads, or the method tables, which needs little memory"));
            used_.addTilesOf(leaves, split_.first.allTiles());
        });
        sieve_.reset(used_.size());
        used_.forEach(monitor, [&](Word set) { sieve_.add(set); });
        return used_.size() > 0;
    }

    const Split& split_;
    int threads_;
    Walker<> first_;
    Walker<> second_;
    Walker<Traced> firstTraced_;
    Walker<Traced> secondTraced_;
    SetList used_;
    Sieve sieve_;
    std::vector<Ending> endings_;
};

using SeamWork = std::function<void(SeamJoiner&, Word path, int thread, Monitor&)>;

void forEachSeam(const Split& split, Monitor& monitor, const SeamWork& work) {
    const Word seams = split.seams.count();
    // A prime, so that each part gets seams of every sort. Neighbours are alike in size, so the share done
    // moves more steadily where the parts come in no order.
    std::vector<Word> firstSeams(std::min<Word>(seams, 1009));
    std::iota(firstSeams.begin(), firstSeams.end(), 0);
    Dice(0).shuffle(firstSeams);
    const std::size_t parts = firstSeams.size();
    const auto threads = static_cast<int>(std::min<std::size_t>(monitor.threads(), parts));
    std::vector<std::optional<SeamJoiner>> joiners(threads);
    runParts(monitor, std::vector(parts, 1.0), [&](std::size_t part, int thread, Monitor& ofPart) {
        if (!joiners[thread])
            joiners[thread].emplace(split, threads);
        for (Word seam = firstSeams[part]; seam < seams; seam += parts) {
            ofPart.setShare(static_cast<double>(seam - firstSeams[part]) / static_cast<double>(seams));
            ofPart.work();
            work(*joiners[thread], split.seams.path(seam), thread, ofPart);
        }
    });
}

} // namespace

bool hasFewSeams(const Tiles& tiles) {
    if (!fitsSearchPlan(tiles))
        return large::seamColourings(tiles) <= mostSeams;
    return Seams(tiles, lineOrder(tiles.grid()), tiles.grid().cells() / 2).count() <= mostSeams;
}

Effort seamsEffort(const Tiles& tiles) {
    if (!fitsSearchPlan(tiles))
        return large::seamsEffort(tiles);
    return tiles.grid().cells() == 1 ? tablesEffort(tiles) : cheapestSplit(tiles).effort();
}

void joinSeamBySeam(const Tiles& tiles, Monitor& monitor) {
    if (tiles.grid().cells() == 1) { // nothing to cut
        searchByTables(tiles, monitor);
        return;
    }
    if (!fitsSearchPlan(tiles)) {
        large::joinSeamBySeam(tiles, monitor);
        return;
    }
    std::vector<BigInt> pictures(monitor.threads());
    const bool countsAsItGoes = tiles.counting() != Counting::Essential;
    forEachSeam(cheapestSplit(tiles), monitor,
                [&](SeamJoiner& joiner, Word path, int thread, Monitor& ofPart) {
                    const BigInt found = joiner.picturesWith(path, ofPart);
                    if (countsAsItGoes)
                        ofPart.addFound(found);
                    else
                        pictures[thread] += found;
                });
    monitor.addFound(
        solutionsAmong(std::accumulate(pictures.begin(), pictures.end(), BigInt()), tiles, monitor));
}

SpacePtr keepBySeams(const Tiles& tiles, Monitor& monitor) {
    if (tiles.grid().cells() == 1)
        return keepByTables(tiles, monitor);
    PictureStore store(tiles, 1, monitor);
    monitor.beginPhase(0, PictureStore::shareOfFilling);
    forEachSeam(cheapestSplit(tiles), monitor,
                [&](SeamJoiner& joiner, Word path, int thread, Monitor& ofPart) {
                    joiner.forEachPictureWith(path, ofPart,
                                              [&](const Picture& picture) { store.add(thread, picture); });
                });
    return store.close(monitor);
}

} // namespace puzzlebench::tiles
