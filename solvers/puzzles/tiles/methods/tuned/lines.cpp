// Meets in the middle a whole line at a time, so it never visits the many boards that end inside a line:
//
//     a a a a a a a
//     a a a a a a a      the fillings of a, kept by the seam after them
//     b b b b b b b      joined to a for one colouring of the seam after b at a time
//     m m m m m m m      each filling is set against 64 of those boards at once
//     e e e e e e e      the endings: only a Bloom filter of their tiles is kept, for each seam before them
//     e e e e e e e
//
// A board that passes the filter is finished by a plain search, so the count is exact.

#include "solvers/core/run/parallel.h"
#include "solvers/puzzles/tiles/methods/methods.h"
#include "solvers/puzzles/tiles/methods/tuned/line_band.h"
#include "solvers/puzzles/tiles/methods/tuned/search_plan.h"

#include <bit>
#include <tuple>

namespace puzzlebench::tiles {
namespace {

/// Lines run along the shorter side of at most SearchPlan::mostCells.
constexpr int mostLineLength = 8;

/// A Bloom filter with all of a set's bits in one word. About one stranger in 200 passes.
class TileSetFilter {
public:
    static constexpr std::size_t bytesPerSet = 2;

    struct Mark {
        std::size_t word = 0;
        std::uint64_t bits = 0;
    };

    TileSetFilter() = default;
    explicit TileSetFilter(std::span<const TileSet> sets) : words_((sets.size() * bytesPerSet + 7) / 8) {
        for (const TileSet set : sets) {
            const Mark mark = markOf(set, words_.size());
            words_[mark.word] |= mark.bits;
        }
    }

    std::span<const std::uint64_t> words() const { return words_; }

    static Mark markOf(TileSet set, std::size_t words) {
        const std::uint64_t hash = (set ^ set >> 29) * golden;
        return {static_cast<std::size_t>((hash >> 40) * words >> 24),
                std::rotl(patterns[hash >> 32 & 255], static_cast<int>(hash >> 26 & 63))};
    }

private:
    static constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
    /// Five bits each. Turning one of these is quicker than placing every bit by itself.
    static constexpr auto patterns = [] {
        std::array<std::uint64_t, 256> all{};
        std::uint64_t random = 1;
        for (std::uint64_t& pattern : all)
            while (std::popcount(pattern) < 5)
                pattern |= std::uint64_t{1} << ((random *= golden) >> 58);
        return all;
    }();

    std::vector<std::uint64_t> words_;
};

/// 64 boards, with a word for each bit of their tile sets. The last word marks the places that hold no board.
using BoardSlices = std::array<std::uint64_t, 65>;

template <int Step>
void transposeInSteps(BoardSlices& words) {
    constexpr std::uint64_t low = ~std::uint64_t{0} / ((std::uint64_t{1} << Step) + 1);
    for (int block = 0; block < 64; block += 2 * Step)
        for (int row = block; row < block + Step; ++row) {
            const std::uint64_t swapped = (words[row] >> Step ^ words[row + Step]) & low;
            words[row] ^= swapped << Step;
            words[row + Step] ^= swapped;
        }
    if constexpr (Step > 1)
        transposeInSteps<Step / 2>(words);
}

BoardSlices slicesOf(std::span<const TileSet> boards) {
    BoardSlices slices{};
    std::ranges::copy(boards, slices.begin());
    transposeInSteps<32>(slices);
    slices.back() = boards.size() < 64 ? ~std::uint64_t{0} << boards.size() : 0;
    return slices;
}

/// What the threads share.
struct Endings {
    /// By the colouring of the seam before them.
    std::vector<TileSetFilter> filters;
    /// The middle line, and each line after it.
    std::vector<LineTable> lines;
};

/// One thread's work at the middle line.
class alignas(128) MiddleLine {
public:
    MiddleLine(const TileSets& sets, const Endings& endings)
        : sets_(sets), endings_(endings), scratch_(endings.lines.size()) {}

    /// The pictures that begin with these boards, all of which show this colouring.
    std::uint64_t picturesFrom(std::span<const TileSet> boards, std::uint32_t colouring, Monitor& monitor) {
        slices_.clear();
        for (std::size_t first = 0; first < boards.size(); first += 64)
            slices_.push_back(
                slicesOf(boards.subspan(first, std::min<std::size_t>(64, boards.size() - first))));
        pairs_.resize(std::max(pairs_.size(), batch + slices_.size()));
        probes_.resize(pairs_.size());

        std::uint64_t pictures = 0;
        lines_ = endings_.lines.front().fillings(colouring, 0, scratch_.front());
        for (std::uint32_t line = 0; line < lines_.size(); ++line) {
            if (endings_.filters[lines_[line].beyond].words().empty())
                continue;
            pairUp(line);
            while (pending_ >= batch)
                pictures += probe(boards, monitor);
        }
        while (pending_ > 0)
            pictures += probe(boards, monitor);
        monitor.work(std::ssize(lines_));
        return pictures;
    }

private:
    /// Enough reads of the filters to hide how long each takes to come from memory.
    static constexpr std::size_t batch = 128;

    /// A line, with those of 64 boards that leave it its single tiles.
    struct Pairs {
        std::uint64_t boards = 0;
        std::uint32_t first = 0;
        std::uint32_t line = 0;
    };
    struct Probe {
        const std::uint64_t* word = nullptr;
        std::uint64_t bits = 0;
        TileSet board = 0;
        std::uint32_t line = 0;
    };

    void pairUp(std::uint32_t line) {
        std::array<int, mostLineLength> bits{};
        TileSet singles = lines_[line].tiles & sets_.singles();
        for (int& bit : bits) {
            bit = std::countr_zero(singles);
            singles &= singles - 1;
        }
        Pairs* pairs = pairs_.data() + pending_;
        std::uint32_t first = 0;
        for (const BoardSlices& slices : slices_) {
            const std::uint64_t clashes = std::apply([&](auto... bit) { return (slices[bit] | ...); }, bits);
            *pairs = {~(clashes | slices.back()), std::exchange(first, first + 64), line};
            pairs += pairs->boards != 0 ? 1 : 0;
        }
        pending_ = pairs - pairs_.data();
    }

    /// Takes one board from each of the pending pairs.
    std::uint64_t probe(std::span<const TileSet> boards, Monitor& monitor) {
        const std::span<Probe> probes = std::span(probes_).first(pending_);
        const TileSetFilter* const filters = endings_.filters.data();
        const LineTable::Filling* const lines = lines_.data();
        const TileSet all = sets_.all();
        const Pairs* next = pairs_.data();
        Pairs* kept = pairs_.data();
        for (Probe& probe : probes) {
            const Pairs pairs = *next++;
            const TileSet board = boards[pairs.first + std::countr_zero(pairs.boards)];
            const std::span<const std::uint64_t> words = filters[lines[pairs.line].beyond].words();
            const auto mark = TileSetFilter::markOf(all - board - lines[pairs.line].tiles, words.size());
            probe = {&words[mark.word], mark.bits, board, pairs.line};
            __builtin_prefetch(probe.word, 0, 2);
            *kept = {pairs.boards & (pairs.boards - 1), pairs.first, pairs.line};
            kept += kept->boards != 0 ? 1 : 0;
        }
        pending_ = kept - pairs_.data();
        monitor.addStates(std::ssize(probes));
        monitor.work(std::ssize(probes) / 8);

        std::uint64_t pictures = 0;
        for (const Probe& probe : probes)
            if ((*probe.word & probe.bits) == probe.bits) [[unlikely]]
                if (const auto& line = lines[probe.line]; sets_.roomBeside(line.tiles).holds(probe.board))
                    pictures += waysToFinish(1, line.beyond, probe.board + line.tiles, monitor);
        return pictures;
    }

    std::uint64_t waysToFinish(std::size_t depth, std::uint32_t colouring, TileSet used, Monitor& monitor) {
        if (depth == endings_.lines.size())
            return 1;
        monitor.work();
        std::uint64_t ways = 0;
        for (const auto& line : endings_.lines[depth].fillings(colouring, used, scratch_[depth]))
            ways += waysToFinish(depth + 1, line.beyond, line.tiles, monitor);
        return ways;
    }

    const TileSets& sets_;
    const Endings& endings_;
    /// For each of the endings' lines.
    std::vector<LineFillings> scratch_;
    std::span<const LineTable::Filling> lines_;
    std::vector<BoardSlices> slices_;
    std::vector<Pairs> pairs_;
    std::size_t pending_ = 0;
    std::vector<Probe> probes_;
};

/// Calls `visit(boards, colouring, thread, monitor)` for each colouring of the seam that the band can show.
template <class Visit>
void forEachColouring(const Band& band, double colourings, Monitor& monitor, const Visit& visit) {
    const auto all = static_cast<std::size_t>(colourings);
    const std::size_t parts = std::clamp<std::size_t>(all / 128, 1, 512);
    runParts(monitor, std::vector(parts, 1.0), [&](std::size_t part, int thread, Monitor& ofPart) {
        LineFillings lines;
        std::vector<TileSet> scratch;
        for (auto colouring = static_cast<std::uint32_t>(all * part / parts);
             colouring < all * (part + 1) / parts; ++colouring) {
            const std::span<const TileSet> boards = band.at(colouring, lines, scratch);
            ofPart.addStates(std::ssize(boards));
            ofPart.work(1 + std::ssize(boards));
            if (!boards.empty())
                visit(boards, colouring, thread, ofPart);
        }
    });
}

/// Returns the bytes that they take.
double findEndings(const LineLayout& layout, int middle, Endings& endings, Monitor& monitor) {
    double bytes = layout.colourings(middle + 1) * sizeof(TileSetFilter);
    for (int line = middle; line < layout.lines(); ++line)
        bytes += endings.lines.emplace_back(layout, line, LineTable::SeamBefore, monitor, bytes).bytes();
    endings.filters.resize(static_cast<std::size_t>(layout.colourings(middle + 1)));
    const Band band(layout, middle + 1, LineTable::SeamAfter, monitor, bytes);
    std::atomic<std::size_t> sets = 0;
    const auto withFilters = [&] { return bytes + static_cast<double>(sets * TileSetFilter::bytesPerSet); };
    forEachColouring(band, layout.colourings(middle + 1), monitor,
                     [&](std::span<const TileSet> boards, std::uint32_t colouring, int, Monitor& ofPart) {
                         sets += boards.size();
                         ofPart.requireMemory(withFilters() + band.bytes(),
                                              Tr::noop("try the method tables, which needs little memory"));
                         endings.filters[colouring] = TileSetFilter(boards);
                     });
    return withFilters();
}

} // namespace

bool fitsLineTables(const Tiles& tiles) {
    return fitsSearchPlan(tiles) && TileSets(tiles).fitInAWord() &&
           LineLayout(tiles).mostColourings() <= mostSeams;
}

Effort linesEffort(const Tiles& tiles, double rivalsCost) {
    const LineLayout layout(tiles);
    const SearchPlan plan = SearchPlan::whole(tiles, lineOrder(tiles.grid()));
    const auto sampleSize = static_cast<std::size_t>(std::clamp(rivalsCost / 1e6, 256.0, 8192.0));
    const std::vector<double> boards = plan.forecast(plan.start(), sampleSize).boards;
    const auto boardsOf = [&](int lines) {
        return *std::next(boards.begin(), std::ptrdiff_t{std::max(0, lines)} * layout.lineLength());
    };
    const int middle = layout.lines() / 2;
    const int lastLines = layout.lines() - middle - 1;
    // The sample starts from the first line. The endings are like it, but have no anchor.
    const double unanchored = std::max(1, layout.turnsSaved() / 2);
    const double kept = boardsOf(middle - 1) + unanchored * boardsOf(lastLines - 1);
    const double endings = unanchored * boardsOf(lastLines);
    const double lines = layout.waysToFill(middle);
    const double pairs = (kept + boardsOf(middle) / 32) * lines / layout.colourings(middle);
    constexpr double perLine = 60;
    constexpr double perKept = 50;
    constexpr double perProbe = 10;
    const double perSolution = 250 * lastLines;
    return {.nanoseconds = perLine * (lines + layout.colourings(middle)) + perKept * kept + 1.5 * pairs +
                           perProbe * (boardsOf(middle) + boardsOf(middle + 1) + endings) +
                           perSolution * boards.back(),
            .bytes = 40 * kept + TileSetFilter::bytesPerSet * endings};
}

void joinLineByLine(const Tiles& tiles, Monitor& monitor) {
    const LineLayout layout(tiles);
    const int middle = layout.lines() / 2;
    Endings endings;
    monitor.beginPhase(0, 0.2);
    const double bytes = findEndings(layout, middle, endings, monitor);

    monitor.beginPhase(0.2, 1);
    const Band band(layout, middle, LineTable::SeamBefore, monitor, bytes);
    std::vector<MiddleLine> middles(monitor.threads(), MiddleLine(layout.sets(), endings));
    AnchoredCount count(tiles, layout.turnsSaved(), monitor);
    forEachColouring(
        band, layout.colourings(middle), monitor,
        [&](std::span<const TileSet> boards, std::uint32_t colouring, int thread, Monitor& ofPart) {
            count.add(middles[thread].picturesFrom(boards, colouring, ofPart), thread, ofPart);
        });
    count.finish(monitor);
}

} // namespace puzzlebench::tiles
