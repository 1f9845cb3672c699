// The tuned backtracker; SearchPlan has its layout. It samples several orders of filling and takes the
// cheapest, fills the first cells breadth first, and deals those boards out at random, so that the parts are
// alike in size.

#include "solvers/core/model/generator.h"
#include "solvers/core/run/parallel.h"
#include "solvers/puzzles/tiles/methods/methods.h"
#include "solvers/puzzles/tiles/methods/spaces.h"
#include "solvers/puzzles/tiles/methods/tuned/anchor.h"
#include "solvers/puzzles/tiles/methods/tuned/large_boards.h"
#include "solvers/puzzles/tiles/methods/tuned/picture_store.h"

#include <algorithm>

namespace puzzlebench::tiles {
namespace {

struct SampledPlan {
    SearchPlan plan;
    double placements = 0;
};

SampledPlan planFor(const Tiles& tiles, const FillOrder& order, std::size_t sampleSize) {
    constexpr double worthAGuide = 2e7;
    SearchPlan plan = SearchPlan::whole(tiles, order);
    double placements = plan.forecast(plan.start(), sampleSize).placements;
    if (placements > worthAGuide && plan.addGuide(tiles, order))
        placements = plan.forecast(plan.start(), sampleSize).placements;
    return {std::move(plan), placements};
}

constexpr std::size_t quickSample = 256;

SampledPlan cheapestPlan(const Tiles& tiles, Monitor& monitor) {
    SampledPlan best = planFor(tiles, lineOrder(tiles.grid()), quickSample);
    const double perTrial = best.plan.isGuided() ? 2e7 : 2e6; // a trial costs about a tenth of this
    const auto sampleSize = static_cast<std::size_t>(std::clamp(best.placements / 2e5, 256.0, 2048.0));
    double spent = 0;
    for (const FillOrder& order : otherCourses(tiles.grid())) {
        spent += perTrial;
        if (spent > best.placements || !SearchPlan::fits(tiles, order))
            break;
        monitor.work(10'000);
        SampledPlan sampled = planFor(tiles, order, sampleSize);
        if (sampled.placements < best.placements)
            best = std::move(sampled);
    }
    return best;
}

/// Remembering the faces halves the speed, so a part is first searched without them, up to its first leaf.
bool hasLeaves(const SearchPlan& plan, int stage, std::span<const Traced> boards, Monitor& monitor) {
    Walker<> walker(plan);
    bool found = false;
    walker.walk(stage, std::vector<Partial>(boards.begin(), boards.end()), monitor, [&](auto /*leaves*/) {
        found = true;
        walker.giveUp();
    });
    return found;
}

/// Calls `visit(leaves, thread, monitor)` for batches of full boards.
template <class Laid, class Visit>
void searchInParts(const SampledPlan& sampled, Monitor& monitor, const Visit& visit) {
    const SearchPlan& plan = sampled.plan;
    const auto wantedParts = static_cast<std::size_t>(std::clamp(sampled.placements / 5e5, 1.0, 2e4));
    std::vector<Laid> boards = plan.start<Laid>();
    int stage = 0;
    for (; stage < plan.stages() && boards.size() < std::min<std::size_t>(64 * wantedParts, 4096); ++stage) {
        monitor.addStates(static_cast<std::int64_t>(plan.expand(stage, boards)));
        monitor.work(std::ssize(boards));
    }
    Dice(0).shuffle(boards);

    const std::size_t parts = std::min(wantedParts, boards.size());
    runParts(monitor, std::vector(parts, 1.0), [&](std::size_t part, int thread, Monitor& ofPart) {
        const std::size_t first = boards.size() * part / parts;
        const std::size_t end = boards.size() * (part + 1) / parts;
        const auto own = std::span<const Laid>(boards).subspan(first, end - first);
        if constexpr (std::is_same_v<Laid, Traced>)
            if (!hasLeaves(plan, stage, own, ofPart))
                return;
        Walker<Laid>(plan).walk(stage, own, ofPart,
                                [&](std::span<const Laid> leaves) { visit(leaves, thread, ofPart); });
    });
}

} // namespace

bool fitsSearchPlan(const Tiles& tiles) {
    return SearchPlan::fits(tiles, lineOrder(tiles.grid()));
}

Effort tablesEffort(const Tiles& tiles) {
    if (!fitsSearchPlan(tiles))
        return large::tablesEffort(tiles);
    double placements = planFor(tiles, lineOrder(tiles.grid()), quickSample).placements;
    if (const FillOrder squares = squareOrder(tiles.grid());
        tiles.rim() == anyColour && SearchPlan::fits(tiles, squares))
        placements = std::min(placements, planFor(tiles, squares, quickSample).placements);
    return {nanosecondsToPlace * placements};
}

void searchByTables(const Tiles& tiles, Monitor& monitor) {
    if (!fitsSearchPlan(tiles)) {
        large::searchByTables(tiles, monitor);
        return;
    }
    const SampledPlan sampled = cheapestPlan(tiles, monitor);
    AnchoredCount count(tiles, sampled.plan.turnsSaved(), monitor);
    searchInParts<Partial>(sampled, monitor,
                           [&](std::span<const Partial> leaves, int thread, Monitor& ofPart) {
                               count.add(leaves.size(), thread, ofPart);
                           });
    count.finish(monitor);
}

SpacePtr keepByTables(const Tiles& tiles, Monitor& monitor) {
    const SampledPlan sampled = cheapestPlan(tiles, monitor);
    PictureStore store(tiles, sampled.plan.turnsSaved(), monitor);
    monitor.beginPhase(0, PictureStore::shareOfFilling);
    searchInParts<Traced>(sampled, monitor, [&](std::span<const Traced> leaves, int thread, Monitor& ofPart) {
        for (const Traced& leaf : leaves)
            store.add(thread, leaf.picture);
        ofPart.work(std::ssize(leaves));
    });
    return store.close(monitor);
}

} // namespace puzzlebench::tiles
