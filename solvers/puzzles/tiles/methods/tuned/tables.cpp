// The tuned backtracker; Route has its layout. It samples several orders of filling and takes the cheapest,
// fills the first cells breadth first, and deals those boards out at random, so that the parts are alike in
// size.

#include "solvers/core/model/generator.h"
#include "solvers/core/run/parallel.h"
#include "solvers/puzzles/tiles/methods/methods.h"
#include "solvers/puzzles/tiles/methods/spaces.h"
#include "solvers/puzzles/tiles/methods/tuned/picture_store.h"
#include "solvers/puzzles/tiles/methods/turning.h"

#include <algorithm>
#include <numeric>

namespace puzzlebench::tiles {
namespace {

struct Plan {
    Route route;
    double placements = 0;
};

Plan planFor(const Tiles& tiles, const Course& course, std::size_t sampleSize) {
    constexpr double worthAGuide = 2e7;
    Route route = Route::whole(tiles, course);
    double placements = route.forecast(route.start(), sampleSize).placements;
    if (placements > worthAGuide && route.addGuide(tiles, course))
        placements = route.forecast(route.start(), sampleSize).placements;
    return {std::move(route), placements};
}

constexpr std::size_t quickSample = 256;

Plan cheapestPlan(const Tiles& tiles, Monitor& monitor) {
    Plan best = planFor(tiles, plainCourse(tiles.grid()), quickSample);
    const double perTrial = best.route.isGuided() ? 2e7 : 2e6; // a trial costs about a tenth of this
    const auto sampleSize = static_cast<std::size_t>(std::clamp(best.placements / 2e5, 256.0, 2048.0));
    double spent = 0;
    for (const Course& course : otherCourses(tiles.grid())) {
        spent += perTrial;
        if (spent > best.placements || !Route::fits(tiles, course))
            break;
        monitor.work(10'000);
        Plan plan = planFor(tiles, course, sampleSize);
        if (plan.placements < best.placements)
            best = std::move(plan);
    }
    return best;
}

/// Calls `visit(leaves, thread, monitor)` for batches of full boards.
template <class Laid, class Visit>
void searchInParts(const Plan& plan, Monitor& monitor, const Visit& visit) {
    const Route& route = plan.route;
    const auto wantedParts = static_cast<std::size_t>(std::clamp(plan.placements / 5e5, 1.0, 2e4));
    std::vector<Laid> boards = route.start<Laid>();
    int stage = 0;
    for (; stage < route.stages() && boards.size() < std::min<std::size_t>(64 * wantedParts, 4096); ++stage) {
        monitor.addStates(static_cast<std::int64_t>(route.expand(stage, boards)));
        monitor.work(std::ssize(boards));
    }
    Dice(0).shuffle(boards);

    const std::size_t parts = std::min(wantedParts, boards.size());
    runParts(monitor, std::vector(parts, 1.0), [&](std::size_t part, int thread, Monitor& ofPart) {
        const std::size_t first = boards.size() * part / parts;
        const std::size_t end = boards.size() * (part + 1) / parts;
        Walker<Laid>(route).walk(stage, std::span(boards).subspan(first, end - first), ofPart,
                                 [&](std::span<const Laid> leaves) { visit(leaves, thread, ofPart); });
    });
}

} // namespace

bool fitsRoute(const Tiles& tiles) {
    return Route::fits(tiles, plainCourse(tiles.grid()));
}

Effort tablesEffort(const Tiles& tiles) {
    double placements = planFor(tiles, plainCourse(tiles.grid()), quickSample).placements;
    if (const Course squares = squareCourse(tiles.grid());
        tiles.rim() == anyColour && Route::fits(tiles, squares))
        placements = std::min(placements, planFor(tiles, squares, quickSample).placements);
    return {nanosecondsToPlace * placements};
}

void searchByTables(const Tiles& tiles, Monitor& monitor) {
    const Plan plan = cheapestPlan(tiles, monitor);
    // An anchor leaves one picture of each class. Without one, the classes are known only at the end.
    const bool essential = tiles.counting() == Counting::Essential;
    const bool countsAsItGoes = !essential || plan.route.turnsSaved() > 1;
    const unsigned long worth = essential ? 1 : plan.route.turnsSaved();
    std::vector<std::uint64_t> met(monitor.threads());
    searchInParts<Partial>(plan, monitor, [&](std::span<const Partial> leaves, int thread, Monitor& ofPart) {
        if (countsAsItGoes)
            ofPart.addFound(leaves.size() * worth);
        else
            met[thread] += leaves.size();
    });
    monitor.addFound(solutionsAmong(std::accumulate(met.begin(), met.end(), BigInt()), tiles, monitor));
}

SpacePtr keepByTables(const Tiles& tiles, Monitor& monitor) {
    const Plan plan = cheapestPlan(tiles, monitor);
    Album album(tiles, plan.route.turnsSaved(), monitor);
    monitor.beginPhase(0, Album::shareOfFilling);
    searchInParts<Traced>(plan, monitor, [&](std::span<const Traced> leaves, int thread, Monitor& ofPart) {
        for (const Traced& leaf : leaves)
            album.add(thread, leaf.picture);
        ofPart.work(std::ssize(leaves));
    });
    return album.close(monitor);
}

} // namespace puzzlebench::tiles
