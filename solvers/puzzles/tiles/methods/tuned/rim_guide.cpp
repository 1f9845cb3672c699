#include "solvers/puzzles/tiles/methods/tuned/rim_guide.h"

#include "solvers/counting/hash_table.h"

#include <algorithm>
#include <bit>

namespace puzzlebench::tiles {
namespace {

class GuideBuilder {
public:
    GuideBuilder(const Tiles& tiles, const FillOrder& order, std::span<const int> tileAtBit) : tiles_(tiles) {
        for (std::size_t bit = 0; bit < tileAtBit.size(); ++bit)
            tilesLike_[coarseDesign(rimPattern(tiles, tiles.edgesOf(tileAtBit[bit])))] |= std::uint64_t{1}
                                                                                          << bit;
        const Board start = tiles.start();
        for (const FillOrder::Stop& stop : order.stops)
            stops_.push_back(coarseStop(order, stop, tiles.facesFor(start, stop.cell)));
    }

    std::vector<GuideState> build() {
        std::uint64_t all = 0;
        for (const std::uint64_t like : tilesLike_)
            all |= like;
        if (visit(0, all, 0) == 0)
            states_.emplace_back();
        return seen_.size() < mostStates ? std::move(states_) : std::vector<GuideState>();
    }

private:
    static constexpr std::size_t mostStates = 150'000;

    /// The edges are bits of the path; see FillOrder.
    struct CoarseMove {
        unsigned pattern = 0;
        std::uint64_t tiles = 0;
        std::uint64_t needs = 0;
        std::uint64_t leaves = 0;
    };
    struct CoarseStop {
        std::uint64_t places = 0;
        std::vector<CoarseMove> moves;
    };

    unsigned coarseDesign(unsigned pattern) const {
        unsigned least = pattern;
        for (int turns = 1; tiles_.rotates() && turns < 4; ++turns)
            least = std::min(least, (pattern << turns | pattern >> (4 - turns)) & 15);
        return least;
    }

    CoarseStop coarseStop(const FillOrder& order, const FillOrder::Stop& stop,
                          const std::vector<int>& faces) const {
        CoarseStop coarse{.places = std::rotl(std::uint64_t{3}, stop.place)};
        for (const int face : faces) {
            const unsigned pattern = rimPattern(tiles_, tiles_.faces()[face].edges);
            const auto onPath = [&](Side first, Side second) {
                const auto bit = [&](Side side) {
                    return tiles_.grid().isInner(stop.cell, side) ? pattern >> side & 1 : 0;
                };
                return std::rotl(std::uint64_t{bit(first) | bit(second) << 1}, stop.place);
            };
            if (std::ranges::count(coarse.moves, pattern, &CoarseMove::pattern) == 0)
                coarse.moves.push_back({pattern, tilesLike_[coarseDesign(pattern)],
                                        onPath(opposite(order.across), opposite(order.down)),
                                        onPath(order.down, order.across)});
        }
        return coarse;
    }

    std::uint32_t visit(std::size_t depth, std::uint64_t left, std::uint64_t path) {
        if (depth == stops_.size())
            return finished;
        if (const auto known = seen_.find(std::pair(left, path)); known != seen_.end())
            return known->second;
        if (seen_.size() >= mostStates)
            return 0;
        GuideState state;
        for (const CoarseMove& move : stops_[depth].moves) {
            const std::uint64_t like = left & move.tiles;
            if (like == 0 || (path & stops_[depth].places) != move.needs)
                continue;
            state.next[move.pattern] =
                visit(depth + 1, left ^ std::bit_floor(like), path ^ move.needs ^ move.leaves);
            state.tiles |= state.next[move.pattern] != 0 ? move.tiles : 0;
        }
        if (state.tiles != 0)
            states_.push_back(state);
        return seen_[{left, path}] = state.tiles != 0 ? static_cast<std::uint32_t>(states_.size() - 1) : 0;
    }

    static constexpr std::uint32_t finished = 1;

    const Tiles& tiles_;
    std::array<std::uint64_t, 16> tilesLike_{};
    std::vector<CoarseStop> stops_;
    HashTable<std::pair<std::uint64_t, std::uint64_t>, std::uint32_t> seen_;
    std::vector<GuideState> states_{GuideState(), GuideState{.tiles = ~std::uint64_t{0}}};
};

} // namespace

unsigned rimPattern(const Tiles& tiles, const Edges& edges) {
    unsigned pattern = 0;
    for (const Side side : sides)
        pattern |= edges[side] == tiles.rim() || tiles.facing(edges[side]) == tiles.rim() ? 1U << side : 0;
    return pattern;
}

std::vector<GuideState> rimGuide(const Tiles& tiles, const FillOrder& order, std::span<const int> tileAtBit) {
    if (tiles.rim() == anyColour || tiles.rimTakesAll())
        return {};
    return GuideBuilder(tiles, order, tileAtBit).build();
}

} // namespace puzzlebench::tiles
