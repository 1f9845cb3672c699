// The sweep without a hash table, from both ends to the middle. A layer is a plain array with a row for each
// set of tiles, and in it a count for every colouring of the open edges:
//
//     row      [ left of the next cell ][ above it ][ the other open edges, oldest first ]
//     scratch  [ right of that cell    ][ under it ][ the other open edges               ]
//     new row  [ right of that cell    ][ the other open edges ][ under it ]
//
// Laying a face leaves the other edges alone, so it adds one run of counts to another. A new row gathers from
// the sets with one tile less, so no two threads write the same row. Outer edges have one value, not one a
// colour. Where tiles rotate, the second half is the first one turned round, and is not swept again.

#include "solvers/core/parallel.h"
#include "solvers/tiles/methods.h"
#include "solvers/tiles/turning.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <mutex>
#include <numeric>

namespace puzzlebench::tiles {
namespace {

/// The cells from one end of the filling order.
struct Approach {
    const Tiles& tiles;
    bool fromLast = false;

    int length() const { return (tiles.grid().cells() + (fromLast ? 0 : 1)) / 2; }
    int cell(int step) const {
        return tiles.grid().cellAt(fromLast ? tiles.grid().cells() - 1 - step : step);
    }
    Side down() const { return seen(tiles.grid().towardsNextLine()); }
    Side across() const { return seen(tiles.grid().towardsNextCell()); }
    Side seen(Side side) const { return fromLast ? opposite(side) : side; }
    bool isPinned(int step) const { return std::ranges::count(tiles.pins(), cell(step), &Pin::cell) > 0; }
    std::size_t values(int step, Side side) const {
        return tiles.grid().isInner(cell(step), side) ? tiles.palette().size() : 1;
    }

    /// The values of each open edge after this many steps, in the order of a row.
    std::vector<std::size_t> openEdges(int steps) const {
        std::vector<std::size_t> edges{steps > 0 ? values(steps - 1, across()) : 1};
        for (int step = steps - tiles.grid().lineLength(); step < steps; ++step)
            edges.push_back(step >= 0 ? values(step, down()) : 1);
        return edges;
    }

    double rowLength(int steps) const {
        const std::vector<std::size_t> edges = openEdges(steps);
        return std::accumulate(edges.begin(), edges.end(), 1.0, std::multiplies<>());
    }
};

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
    double bytes() const { return 12 * sets + layers * largestLayer * (needsWideCounts() ? 8 : 4); }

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
        for (int step = 0; step < approach.length(); ++step) {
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

/// The sets of loose tiles by size. A set's number is as in Design::radix.
class SetIndex {
public:
    struct Set {
        std::uint32_t number = 0;
        /// A bit for each of designs() that it has a copy of.
        std::uint32_t designs = 0;
    };

    SetIndex(const Tiles& tiles, Monitor& monitor) : bySize_((tiles.grid().cells() + 1) / 2 + 1) {
        std::uint32_t sets = 1;
        for (int design = 0; design < std::ssize(tiles.designs()); ++design)
            if (const int copies = tiles.designs()[design].copies(); copies > 0)
                digits_.push_back({design, copies, std::exchange(sets, sets * (copies + 1))});
        rows_.resize(sets);
        const std::vector<double> sizes = tileSetsBySize(tiles);
        for (std::size_t size = 0; size < std::min(sizes.size(), bySize_.size()); ++size)
            bySize_[size].reserve(static_cast<std::size_t>(sizes[size]));

        std::vector<int> held(digits_.size());
        std::size_t size = 0;
        for (Set set; set.number < sets; ++set.number) {
            if (size < bySize_.size()) {
                rows_[set.number] = static_cast<std::uint32_t>(bySize_[size].size());
                bySize_[size].push_back(set);
            }
            std::size_t digit = 0;
            for (; digit < held.size() && held[digit] == digits_[digit].copies; ++digit)
                size -= std::exchange(held[digit], 0);
            if (digit < held.size()) {
                ++held[digit];
                ++size;
                set.designs = (set.designs >> digit | 1) << digit;
            }
            monitor.work();
        }
    }

    struct Digit {
        int design = 0;
        int copies = 0;
        std::uint32_t worth = 0;
    };
    const std::vector<Digit>& designs() const { return digits_; }
    const std::vector<Set>& ofSize(int size) const { return bySize_[size]; }
    std::size_t rowOf(std::uint32_t number) const { return rows_[number]; }
    std::size_t rowOfComplement(std::uint32_t number) const { return rows_[rows_.size() - 1 - number]; }

private:
    std::vector<Digit> digits_;
    std::vector<std::vector<Set>> bySize_;
    std::vector<std::uint32_t> rows_;
};

/// Shares out the rows of a layer, in parts of about a millisecond.
void forRows(std::size_t rows, std::size_t rowLength, Monitor& monitor,
             const std::function<void(std::size_t first, std::size_t end, Monitor&)>& work) {
    const std::size_t inPart = 200'000 / (rowLength + 32) + 1;
    if (rows <= inPart) {
        work(0, rows, monitor);
        return;
    }
    runParts(monitor, std::vector((rows + inPart - 1) / inPart, 1.0),
             [&](std::size_t part, int, Monitor& ofPart) {
                 work(part * inPart, std::min(rows, (part + 1) * inPart), ofPart);
             });
}

/// In blocks of a fixed size, which compilers turn into vector instructions.
template <class Count>
void addRun(Count* sums, const Count* terms, std::size_t length) {
    constexpr std::size_t block = 16 / sizeof(Count);
    std::size_t at = 0;
    for (; at + block <= length; at += block) {
        std::array<Count, block> added;
        for (std::size_t lane = 0; lane < block; ++lane)
            added[lane] = sums[at + lane] + terms[at + lane];
        std::copy_n(added.begin(), block, sums + at);
    }
    for (; at < length; ++at)
        sums[at] += terms[at];
}

/// A sum of products of two counts. Three words hold any number of them that can be added in a lifetime.
class ProductSum {
public:
    void add(std::uint64_t one, std::uint64_t other) {
        const Wide product = Wide{one} * other;
        low_ += product;
        high_ += low_ < product ? 1 : 0;
    }
    BigInt value() const {
        return (((BigInt(high_) << 64) + static_cast<std::uint64_t>(low_ >> 64)) << 64) +
               static_cast<std::uint64_t>(low_);
    }

private:
    __extension__ using Wide = unsigned __int128;
    Wide low_ = 0;
    std::uint64_t high_ = 0;
};

template <class Count>
class DenseSweep {
public:
    DenseSweep(const Tiles& tiles, const DenseSize& size, Monitor& monitor)
        : tiles_(tiles),
          size_(size),
          monitor_(monitor),
          start_(tiles.start()),
          sets_(tiles, monitor),
          spare_(newLayer()) {}

    BigInt countPictures() {
        const Approach forwards{tiles_, false};
        const Approach backwards{tiles_, true};
        const Layer first = sweep(forwards);
        if (!halvesAreAlike(tiles_))
            return join(first, sweep(backwards));
        // With an odd number of cells, the other half is the layer before the last.
        return join(first, forwards.length() == backwards.length() ? first : spare_);
    }

private:
    struct Layer {
        int loose = 0;
        std::size_t rowLength = 1;
        std::unique_ptr<Count[]> counts; // NOLINT(*-avoid-c-arrays): a vector would write every page twice

        Count* row(std::size_t index) const { return &counts[index * rowLength]; }
    };
    /// Where a face takes its run from in a row, and where it adds it in the scratch row.
    struct Run {
        std::size_t from = 0;
        std::size_t to = 0;
    };
    struct Step {
        std::size_t rights = 1;
        std::size_t bottoms = 1;
        std::size_t others = 1;
        bool pinned = false;
        /// By SetIndex::designs; in a pinned cell, just one list.
        std::vector<std::vector<Run>> runs;
    };

    Layer newLayer() const {
        const auto counts = static_cast<std::size_t>(size_.largestLayer);
        // NOLINTNEXTLINE(*-avoid-c-arrays): see Layer
        return {.counts = std::make_unique_for_overwrite<Count[]>(counts)};
    }

    Layer sweep(const Approach& approach) {
        Layer layer = newLayer();
        layer.counts[0] = 1;
        for (int at = 0; at < approach.length(); ++at) {
            const Step step = stepAt(approach, at);
            spare_.loose = layer.loose + (step.pinned ? 0 : 1);
            spare_.rowLength = step.rights * step.others * step.bottoms;
            const std::size_t rows = sets_.ofSize(spare_.loose).size();
            const double from =
                std::exchange(countsDone_, countsDone_ + static_cast<double>(rows * spare_.rowLength));
            monitor_.beginPhase(sweepsShare * from / size_.counts, sweepsShare * countsDone_ / size_.counts);
            forRows(rows, spare_.rowLength, monitor_,
                    [&](std::size_t first, std::size_t end, Monitor& monitor) {
                        std::vector<Count> scratch(spare_.rowLength);
                        for (std::size_t row = first; row < end; ++row)
                            fillRow(step, layer, row, scratch);
                        monitor.addStates(static_cast<std::int64_t>((end - first) * scratch.size()));
                        monitor.work(static_cast<std::int64_t>((end - first) * scratch.size() / 64));
                    });
            std::swap(layer, spare_);
        }
        return layer;
    }

    Step stepAt(const Approach& approach, int at) const {
        const std::size_t tops = approach.values(at, opposite(approach.down()));
        Step step{.rights = approach.values(at, approach.across()),
                  .bottoms = approach.values(at, approach.down()),
                  .others = static_cast<std::size_t>(approach.rowLength(at)) / tops /
                            approach.values(at, opposite(approach.across())),
                  .pinned = approach.isPinned(at)};
        step.runs.resize(sets_.designs().size() + 1);
        for (const int index : tiles_.facesFor(start_, approach.cell(at))) {
            const Face& face = tiles_.faces()[index];
            const auto digit = [&](Side side, Colour colour) {
                return (colour - 1U) % approach.values(at, side);
            };
            const auto shown = [&](Side side) { return digit(side, face.edges[side]); };
            const auto asked = [&](Side side) { return digit(side, tiles_.facing(face.edges[side])); };
            const auto design = std::ranges::find(sets_.designs(), face.design, &SetIndex::Digit::design);
            step.runs[step.pinned ? 0 : design - sets_.designs().begin()].push_back(
                {(shown(opposite(approach.across())) * tops + shown(opposite(approach.down()))) * step.others,
                 (asked(approach.across()) * step.bottoms + asked(approach.down())) * step.others});
        }
        return step;
    }

    void fillRow(const Step& step, const Layer& before, std::size_t row, std::vector<Count>& scratch) const {
        const std::size_t others = step.others;
        const std::size_t bottoms = step.bottoms;
        const auto gather = [&](const Count* source, const std::vector<Run>& runs) {
            for (const Run& run : runs)
                addRun(&scratch[run.to], source + run.from, others);
        };
        std::ranges::fill(scratch, 0);
        const SetIndex::Set set = sets_.ofSize(spare_.loose)[row];
        if (step.pinned)
            gather(before.row(row), step.runs.front());
        for (std::uint32_t designs = step.pinned ? 0 : set.designs; designs != 0; designs &= designs - 1) {
            const int design = std::countr_zero(designs);
            gather(before.row(sets_.rowOf(set.number - sets_.designs()[design].worth)), step.runs[design]);
        }

        const Count* sum = scratch.data();
        for (std::size_t right = 0; right < step.rights; ++right)
            for (std::size_t bottom = 0; bottom < bottoms; ++bottom) {
                Count* const column = spare_.row(row) + right * others * bottoms + bottom;
                for (std::size_t other = 0; other < others; ++other)
                    column[other * bottoms] = *sum++;
            }
    }

    /// For each place in a row of the first half, the place of the colours that fit it in the second. That
    /// half has the edges across the cut in the other order.
    std::vector<std::size_t> partnerPlaces() const {
        const Approach forwards{tiles_, false};
        const std::vector<std::size_t> edges = forwards.openEdges(forwards.length());
        std::vector<std::size_t> places{0};
        std::size_t worth = 1;
        for (std::size_t edge = 0; edge < edges.size(); ++edge) {
            const std::size_t values = edges[edge];
            const std::size_t there =
                edge == 0 ? static_cast<std::size_t>(forwards.rowLength(forwards.length())) / values
                          : std::exchange(worth, worth * values);
            std::vector<std::size_t> longer;
            for (const std::size_t place : places)
                for (std::size_t value = 0; value < values; ++value)
                    longer.push_back(place +
                                     there * ((tiles_.facing(static_cast<Colour>(value + 1)) - 1U) % values));
            places = std::move(longer);
        }
        return places;
    }

    BigInt join(const Layer& first, const Layer& second) {
        const std::vector<std::size_t> partners = partnerPlaces();
        const std::vector<SetIndex::Set>& sets = sets_.ofSize(first.loose);
        BigInt pictures;
        std::mutex adding;
        monitor_.beginPhase(sweepsShare, 1);
        forRows(sets.size(), first.rowLength, monitor_, [&](std::size_t from, std::size_t end, Monitor&) {
            ProductSum sum;
            for (std::size_t row = from; row < end; ++row) {
                const Count* const one = first.row(row);
                const Count* const other = second.row(sets_.rowOfComplement(sets[row].number));
                for (std::size_t place = 0; place < partners.size(); ++place)
                    sum.add(one[place], other[partners[place]]);
            }
            const std::lock_guard lock(adding);
            pictures += sum.value();
        });
        return pictures;
    }

    static constexpr double sweepsShare = 0.93;

    const Tiles& tiles_;
    const DenseSize& size_;
    Monitor& monitor_;
    Board start_;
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

void sweepDensely(const Tiles& tiles, Monitor& monitor) {
    const DenseSize size(tiles);
    monitor.requireMemory(size.bytes(), "try the method seams or tables, which need little memory");
    const BigInt pictures = size.needsWideCounts()
                                ? DenseSweep<std::uint64_t>(tiles, size, monitor).countPictures()
                                : DenseSweep<std::uint32_t>(tiles, size, monitor).countPictures();
    monitor.addFound(solutionsAmong(pictures, tiles, monitor));
}

} // namespace puzzlebench::tiles
