#include "solvers/puzzles/tiles/methods/edge_sorts.h"

#include <cmath>
#include <map>

namespace puzzlebench::tiles {

EdgeSorts::EdgeSorts(const Tiles& tiles) {
    std::map<std::pair<Colour, int>, int> numbers;
    const auto numberOf = [&](Colour colour, int track) {
        const auto [found, isNew] = numbers.try_emplace({colour, track}, std::ssize(sorts_));
        if (isNew)
            sorts_.push_back({colour, track});
        return found->second;
    };
    const auto trackOf = [&](Side side, bool rimBefore, bool rimAfter) {
        return (tiles.rotates() ? 0 : 4 * side) + (rimBefore ? 2 : 0) + (rimAfter ? 1 : 0);
    };
    for (const Face& face : tiles.faces()) {
        const auto isRim = [&](int side) {
            return tiles.rimTakesAll() && face.edges[side % 4] == tiles.rim();
        };
        std::array<int, 4>& ofFace = byFace_.emplace_back();
        for (const Side side : sides) {
            if (isRim(side))
                continue;
            const int track = trackOf(side, isRim(side + 3), isRim(side + 1));
            const int partnerTrack = trackOf(opposite(side), isRim(side + 1), isRim(side + 3));
            const int sort = ofFace[side] = numberOf(face.edges[side], track);
            const int partner = numberOf(tiles.facing(face.edges[side]), partnerTrack);
            sorts_[sort].partner = partner;
            sorts_[sort].partnerTrack = partnerTrack;
            sorts_[partner].partner = sort;
            sorts_[partner].partnerTrack = track;
        }
    }
    for (const Pin& laid : inListedOrder(tiles.grid()))
        for (const Side side : sides)
            ++sorts_[of(tiles.faceOf(laid), side)].edges;
}

double logOfSum(double one, double other) {
    const auto [less, more] = std::minmax(one, other);
    return std::isinf(less) ? more : more + std::log1p(std::exp(less - more));
}

} // namespace puzzlebench::tiles
