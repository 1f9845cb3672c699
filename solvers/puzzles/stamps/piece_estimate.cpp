// How large the search from each root will be. The share done and the division among threads go by that.

#include "solvers/puzzles/stamps/piece_search.h"

#include <numeric>

namespace puzzlebench::stamps {
namespace {

/// Spends about so many steps on the roots, and more on those that were the larger before. Where the steps do
/// not reach to every root, one stands for those after it.
void estimateRoots(const Stamps& puzzle, std::span<Root> roots, double steps, Monitor& whole) {
    const Observer passingOnStops{.progress = [&](const Frame&) { whole.absorb({}); }};
    Monitor scratch(puzzle.start(), {.goal = whole.goal()}, passingOnStops);
    PieceSearch search(puzzle, scratch);
    Dice dice(0);
    const double before = additionsOf(roots);
    double allowed = 0;
    double estimate = 0;
    for (Root& root : roots) {
        const double evenly = 1 / static_cast<double>(roots.size());
        allowed += steps * (before > 0 ? std::midpoint(evenly, root.additions / before) : evenly);
        double sum = 0;
        for (int probes = 1; static_cast<double>(scratch.frame().counters.steps) < allowed; ++probes) {
            sum += search.probe(root, dice);
            estimate = sum / probes;
            --allowed; // even where it takes no step
        }
        root.additions = estimate;
        search.exclude(root.stamp);
    }
}

} // namespace

double additionsOf(std::span<const Root> roots) {
    return std::transform_reduce(roots.begin(), roots.end(), 0.0, std::plus(), std::mem_fn(&Root::additions));
}

void weighRoots(const Stamps& puzzle, std::span<Root> roots, Monitor& whole) {
    constexpr double mostSteps = 2e6;
    double steps = 0;
    double wanted = 2000;
    while (wanted > 2 * steps) {
        steps = wanted;
        estimateRoots(puzzle, roots, steps, whole);
        wanted = std::min(additionsOf(roots) / 100, mostSteps);
    }
}

void PieceSearch::paceBy(std::span<const Root> roots) {
    const double additions = additionsOf(roots);
    sharePerAddition_ = additions > 0 ? 1 / additions : 0;
}

double PieceSearch::probe(const Root& root, Dice& dice) {
    constexpr int sides = 64;
    double weight = 1;
    double additions = 0;
    bool ended = false;
    plantAt(root.stamp);
    while (!levels_.empty()) {
        Level& level = levels_.back();
        if (level.next > level.first)
            takeOutLast(level);
        if (ended || obstacleFor(level, root.available)) {
            ended = true;
            levels_.pop_back();
            continue;
        }
        const std::int64_t undecided = root.available - level.next;
        const std::int64_t needed = sides * std::int64_t{sizes_.smallest - size_} / undecided;
        add(candidates_[level.next++], false);
        additions += weight;
        if (size_ == sizes_.largest)
            continue;
        // Pieces that can be finished hold rather more than half of the stamps that they touch.
        const std::int64_t keeping = level.next == level.end ? sides : std::max<std::int64_t>(needed, 36);
        const bool kept = dice.roll(sides) < keeping;
        weight = std::min(weight * sides / static_cast<double>(kept ? keeping : sides - keeping), 1e100);
        if (kept)
            levels_.emplace_back(monitor_, level.next, std::ssize(candidates_));
    }
    return additions;
}

} // namespace puzzlebench::stamps
