#pragma once

// The tables of the tuned searches. A partial board is two words:
//
//     left   a bit for each tile not yet laid. Equal tiles are neighbours and leave in order, so each
//            picture is met once.
//     path   the open edges (see FillOrder), a few bits each: the colour that the later of the two cells
//     shows,
//            and 0 on the rim. Places wrap round the word.
//
// A stage looks up the two edges of its cell, and gets the tiles that fit as a set of bits. Partial boards
// advance in batches, each by one choice at a time, and the dead ones are overwritten instead of skipped.
// So the loop has no branch that depends on the tiles, and none to mispredict.

#include "solvers/puzzles/tiles/methods/tuned/rim_guide.h"

#include <functional>
#include <limits>

namespace puzzlebench::tiles {

struct Partial {
    std::uint64_t left = 0;
    std::uint64_t path = 0;
    /// The tiles of `row` that are yet to be tried in the next cell. Never empty before the last stage.
    std::uint64_t untried = 0;
    std::uint32_t row = 0;
    std::uint32_t guide = 0;
};

/// The face at each position of Grid::cellAt, and zeros after the last.
using Picture = std::array<std::uint8_t, 64>;

/// A partial board that remembers its faces. The searches take either sort, and this one at about half the
/// speed.
struct Traced : Partial {
    Picture picture{};
};

/// What a sample says of a search.
struct Forecast {
    double placements = 0;
    /// Before each stage, and after the last.
    std::vector<double> boards;
};

class SearchPlan {
public:
    static constexpr int mostCells = 64;
    static constexpr int mostColours = 64;

    static int bitsPerEdge(const Tiles& tiles);
    static bool fits(const Tiles& tiles, const FillOrder& order);

    /// The whole board. Where a tile can serve as an anchor, one of each picture's turns is met.
    static SearchPlan whole(const Tiles& tiles, const FillOrder& order);
    /// The stops from `cut` on, and those before it, backwards. Both start from any seam, with all the tiles.
    /// They take equal tiles from opposite ends, so halves that complete each other leave complements.
    static SearchPlan afterCut(const Tiles& tiles, const FillOrder& order, int cut);
    static SearchPlan beforeCut(const Tiles& tiles, const FillOrder& order, int cut);

    /// For a whole plan; see GuideState. Returns whether there is one.
    bool addGuide(const Tiles& tiles, const FillOrder& order);
    bool isGuided() const { return !guide_.empty(); }

    int stages() const { return static_cast<int>(stages_.size()); }
    std::uint64_t allTiles() const { return allTiles_; }
    /// How many pictures each one that is met stands for.
    int turnsSaved() const { return turnsSaved_; }

    /// Nothing where no tile fits the first cell.
    template <class Laid = Partial>
    std::vector<Laid> start(std::uint64_t path = 0) const;
    /// Lays the next untried tile on each parent, and writes the children that can go on. Parents with more
    /// to try move to the front. Returns how many of each there are.
    template <class Laid>
    std::pair<std::size_t, std::size_t> advance(int stage, std::span<Laid> parents, Laid* children) const;
    /// Replaces the boards with all their children, and returns the placements that it took.
    template <class Laid>
    std::size_t expand(int stage, std::vector<Laid>& boards) const;
    /// Follows a random few of the boards at each stage, the same ones on every run.
    Forecast forecast(std::vector<Partial> boards, std::size_t sampleSize) const;

private:
    struct Fitting {
        std::uint64_t tiles = 0;
        std::uint32_t row = 0;
    };
    /// One way to lay each of some tiles against the same two edges.
    struct Row {
        /// The tiles that fit in yet another turn.
        Fitting more;
        /// By tile: its rimPattern in the low four bits, under the change to the path.
        std::array<std::uint16_t, mostCells> moves{};
    };
    struct Stage {
        int position = 0;
        int shift = 0;
        /// Tiles that fit no later cell.
        std::uint64_t due = 0;
        std::vector<Fitting> byEdges;
        std::vector<Row> rows;
        /// By row and tile. Only Traced boards need them, so they stay out of the rows' way.
        std::vector<std::array<std::uint8_t, mostCells>> faces;
    };
    enum class Direction { Forwards, Backwards };

    SearchPlan(const Tiles& tiles, Direction direction);
    void addStage(const Tiles& tiles, const FillOrder& order, const FillOrder::Stop& stop,
                  const std::vector<int>& faces);
    static void addMove(Stage& stage, unsigned edges, std::uint64_t tiles, unsigned move, int face);
    void setDeadlines();
    template <bool Guided, bool Last, class Laid>
    std::pair<std::size_t, std::size_t> advanceAs(int stage, std::span<Laid> parents, Laid* children) const;

    Direction direction_;
    int bits_;
    std::vector<int> tileAtBit_;
    std::vector<std::uint64_t> looseOfDesign_;
    std::vector<std::uint64_t> pinnedInCell_;
    std::uint64_t allTiles_ = 0;
    /// Tiles that wait until the equal one beside them has left.
    std::uint64_t waiting_ = 0;
    int turnsSaved_ = 1;
    std::vector<Stage> stages_;
    std::vector<GuideState> guide_;
};

/// Searches a plan depth first, with a small pile of partial boards at each stage.
template <class Laid = Partial>
class Walker {
public:
    using Sink = std::function<void(std::span<const Laid> leaves)>;

    /// It gives up for good once it is past `mostPlacements`.
    explicit Walker(const SearchPlan& plan,
                    std::int64_t mostPlacements = std::numeric_limits<std::int64_t>::max());

    /// Hands over every board that grows from these, which are at stage `from`. Each placement counts as a
    /// state.
    void walk(int from, std::span<const Laid> boards, Monitor& monitor, const Sink& sink);
    /// For the sink, when it has seen enough.
    void giveUp() { placementsLeft_ = -1; }

private:
    static constexpr std::size_t batch = 128;
    struct Pile {
        std::size_t size = 0;
        std::array<Laid, 2 * batch> boards;
    };

    void drain(int stage, std::size_t keep, Monitor& monitor, const Sink& sink);

    /// One batch.
    void advance(int stage, Monitor& monitor);

    const SearchPlan& plan_;
    std::vector<Pile> piles_;
    std::int64_t placementsLeft_;
};

} // namespace puzzlebench::tiles
