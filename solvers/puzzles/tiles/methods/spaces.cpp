#include "solvers/puzzles/tiles/methods/spaces.h"

#include "solvers/counting/layered_space.h"
#include "solvers/puzzles/tiles/methods/estimation.h"
#include "solvers/puzzles/tiles/methods/layers.h"
#include "solvers/puzzles/tiles/methods/methods.h"
#include "solvers/puzzles/tiles/methods/turning.h"

#include <cmath>
#include <limits>

namespace puzzlebench::tiles {
namespace {

/// The methods that have a space for this puzzle, the cheapest first.
std::vector<MethodCost> waysToNumber(const Tiles& tiles) {
    std::vector<MethodCost> ways;
    bool keeps = false; // pictures that are too many for one keeper are so for the other
    for (const MethodCost& estimate : estimateMethods(tiles)) {
        if (!tiles.refusal(tiles.kind().method(estimate.method)).isEmpty())
            continue;
        const bool keeper = estimate.method == "tables" || estimate.method == "seams";
        const bool layered = estimate.method == "dense" || estimate.method == "sweep";
        if (keeper ? fitsSearchPlan(tiles) && !std::exchange(keeps, true)
                   : layered && tiles.counting() != Counting::Essential)
            ways.push_back(estimate);
    }
    return ways;
}

SpacePtr tunedSpace(const Tiles& tiles, const QString& method, Monitor& monitor) {
    monitor.beginPhase(0, 1);
    try {
        if (method == "dense")
            return denseSpace(tiles, monitor);
        return method == "seams" ? keepBySeams(tiles, monitor) : keepByTables(tiles, monitor);
    } catch (const MemoryLimit&) {
        return nullptr;
    }
}

std::optional<MethodCost> quickestTunedWay(const Tiles& tiles) {
    std::vector<MethodCost> ways = waysToNumber(tiles);
    std::erase_if(ways, [](const MethodCost& way) { return way.method == "sweep"; });
    return ways.empty() ? std::nullopt : std::optional(ways.front());
}

} // namespace

SpacePtr cheapestSpace(const Puzzle& puzzle, Monitor& monitor) {
    const auto& tiles = static_cast<const Tiles&>(puzzle);
    const std::vector<MethodCost> ways = waysToNumber(tiles);
    for (const MethodCost& way : ways) {
        if (way.method == "sweep") {
            // Filling the memory to find out takes minutes. But regular sets have far fewer states than is
            // estimated, so the estimate is believed only where another method was much the better.
            if (way.cost > 10 * ways.front().cost)
                monitor.requireMemory(way.bytes);
            return std::make_shared<const LayeredSpace>(tiles, cellLayers(tiles), monitor);
        }
        if (SpacePtr space = tunedSpace(tiles, way.method, monitor))
            return space;
    }
    return nullptr;
}

double Tiles::secondsToQuickSpace() const {
    const auto way = quickestTunedWay(*this);
    if (!way)
        return std::numeric_limits<double>::infinity();
    // The plain search is tens of times slower, so it comes first only by luck unless solutions are many.
    constexpr double leastShare = 0.01;
    return way->cost / 1e9 * std::clamp(leastShare * std::pow(10, expectedPictures(*this)), leastShare, 1.0);
}

SpacePtr Tiles::quickSpace(Monitor& monitor) const {
    const auto way = quickestTunedWay(*this);
    return way ? tunedSpace(*this, way->method, monitor) : nullptr;
}

std::optional<Shortcuts::Superset> Tiles::superset() const {
    if (counting_ != Counting::Essential)
        return std::nullopt;
    Draft pictures = draft();
    pictures.fields.insert("count", "pictures");
    return Superset{validate(pictures),
                    [this](const Board& board) { return isFirstOfItsTurns(*this, board); }};
}

} // namespace puzzlebench::tiles
