#include "solvers/puzzles/equations/cluster.h"

#include "solvers/puzzles/equations/elimination.h"
#include "solvers/puzzles/equations/propagate_phrases.h"

#include <algorithm>
#include <numeric>

namespace puzzlebench::equations {
namespace {

/// The weight of an unknown in each comparison; empty where it stands in one that is not linear.
std::vector<BigInt> roleOf(int unknown, const std::vector<const Comparison*>& comparisons) {
    std::vector<BigInt> weights;
    for (const Comparison* comparison : comparisons) {
        if (comparison->linear)
            weights.push_back(weightOf(*comparison->linear, unknown));
        else if (std::ranges::count(comparison->unknowns, unknown) > 0)
            return {};
    }
    return weights;
}

} // namespace

Numbers allowedFor(int unknown, const Equations& puzzle) {
    const Board pins = puzzle.start();
    const auto only = [&](Value number) { return Numbers{1} << (number - puzzle.lowest()); };
    Numbers allowed = only(puzzle.highest()) | (only(puzzle.highest()) - 1);
    for (int other = 0; other < puzzle.unknowns(); ++other)
        if (puzzle.isPinned(other) && !puzzle.isHidden(other) && !puzzle.isHidden(unknown))
            allowed &= ~only(pins[other]);
    if (puzzle.isPinned(unknown))
        allowed = only(pins[unknown]);
    return puzzle.avoidsZero(unknown) ? allowed & ~only(0) : allowed;
}

Cluster::Cluster(const std::vector<const Comparison*>& comparisons, const Equations& puzzle, Monitor& monitor)
    : puzzle_(puzzle), monitor_(monitor) {
    // These come first, since they leave one candidate at most. They also bound the guess before.
    for (const Comparison& implied : chooseOrder(comparisons)) {
        const std::vector<Level*> levels = addFilter(implied);
        for (std::size_t filled = std::max<std::size_t>(levels.size(), 2) - 2; filled < levels.size();
             ++filled)
            levels[filled]->uses.push_back({filters_.back().get(), filled});
        levels.back()->settled = true;
    }
    for (const Comparison* comparison : comparisons) {
        const std::vector<Level*> levels = addFilter(*comparison);
        // Bounding a sum costs more than the one step that it could save.
        for (std::size_t filled = 0; filled < levels.size(); ++filled)
            if (!levels[filled]->settled || !comparison->linear || filled + 1 == levels.size())
                levels[filled]->uses.push_back({filters_.back().get(), filled});
    }
    findTwins(comparisons);
}

std::vector<Cluster::Level*> Cluster::addFilter(const Comparison& comparison) {
    std::vector<int> order;
    std::vector<Level*> levels;
    for (Level& level : levels_)
        if (std::ranges::count(comparison.unknowns, level.unknown) > 0) {
            order.push_back(level.unknown);
            levels.push_back(&level);
        }
    filters_.push_back(filterFor(comparison, order, puzzle_, monitor_));
    monitor_.work(mostNumbers);
    return levels;
}

/// Pins first. Then always the comparison that is nearest to full, equations before inequalities. An unknown
/// that is settled comes at once.
std::vector<Comparison> Cluster::chooseOrder(std::vector<const Comparison*> waiting) {
    Elimination elimination(waiting, puzzle_, monitor_);
    std::vector<Comparison> implied;
    std::vector<bool> placed(puzzle_.unknowns());
    const auto place = [&](int first) {
        for (int unknown = first; unknown != noUnknown && !placed[unknown];
             unknown = elimination.settledUnknown()) {
            placed[unknown] = true;
            levels_.push_back({unknown, allowedFor(unknown, puzzle_)});
            if (std::optional<Comparison> equation = elimination.place(unknown))
                implied.push_back(std::move(*equation));
            if (!puzzle_.isHidden(unknown)) {
                allowed_ |= levels_.back().allowed;
                ++numbersNeeded_;
            }
        }
    };
    const auto open = [&](const Comparison* comparison) {
        return std::ranges::count_if(comparison->unknowns, [&](int unknown) { return !placed[unknown]; });
    };
    for (const Comparison* comparison : waiting)
        for (const int unknown : comparison->unknowns)
            if (puzzle_.isPinned(unknown))
                place(unknown);
    while (!waiting.empty()) {
        const Comparison* next = std::ranges::min(waiting, {}, [&](const Comparison* comparison) {
            return std::pair(comparison->relation != '=', open(comparison));
        });
        std::ranges::for_each(next->unknowns, place);
        std::erase_if(waiting, [&](const Comparison* comparison) { return open(comparison) == 0; });
    }
    return implied;
}

void Cluster::findTwins(const std::vector<const Comparison*>& comparisons) {
    std::vector<std::vector<BigInt>> roles;
    for (Level& level : levels_) {
        std::vector<BigInt> role =
            puzzle_.isHidden(level.unknown) ? std::vector<BigInt>() : roleOf(level.unknown, comparisons);
        int twins = 1;
        for (std::size_t earlier = 0; earlier < roles.size() && !role.empty(); ++earlier)
            if (roles[earlier] == role && levels_[earlier].allowed == level.allowed) {
                level.earlierTwin = levels_[earlier].unknown;
                ++levels_[earlier].laterTwins;
                ++twins;
            }
        twinOrders_ *= twins;
        roles.push_back(std::move(role));
        monitor_.work(std::ssize(comparisons));
    }
}

/// Above the twin before, and low enough to leave a number for each twin after.
Numbers Cluster::betweenTwins(const Level& level, Numbers candidates) const {
    if (level.earlierTwin != noUnknown)
        candidates &= ~Numbers{0} << (monitor_.board()[level.earlierTwin] - puzzle_.lowest());
    for (int left = level.laterTwins; left > 0 && candidates; --left)
        candidates ^= std::bit_floor(candidates);
    return candidates;
}

std::vector<int> Cluster::unknowns() const {
    std::vector<int> result(levels_.size());
    std::ranges::transform(levels_, result.begin(), &Level::unknown);
    return result;
}

bool Cluster::search(Numbers used, Twins twins, const Visitor& visit) {
    if (std::popcount(allowed_ & ~used) >= numbersNeeded_)
        return descend(0, used, twins, visit);
    monitor_.step(propagating::tooFew);
    return true;
}

const Phrase& Cluster::reasonFor(const Branching& branching, int unknown) const {
    if (branching.guessing())
        return branching.retrying() ? propagating::nextThatFits : propagating::firstThatFits;
    return puzzle_.isPinned(unknown) ? propagating::pinned : propagating::oneFits;
}

Numbers Cluster::candidatesFor(const Level& level, Numbers used, Twins twins) {
    Numbers candidates = level.allowed & ~(puzzle_.isHidden(level.unknown) ? 0 : used);
    if (twins == Twins::Rising)
        candidates = betweenTwins(level, candidates);
    for (auto use = level.uses.begin(); use != level.uses.end() && candidates; ++use)
        candidates = use->filter->narrow(use->filled, candidates, allowed_ & ~used, monitor_.board());
    return candidates;
}

long double Cluster::probe(Numbers& used) {
    long double ways = 1;
    for (const Level& level : levels_) {
        monitor_.addStates(1);
        monitor_.work();
        Numbers candidates = candidatesFor(level, used, Twins::InEveryOrder);
        if (!candidates)
            return 0;
        ways *= std::popcount(candidates);
        for (int skipped = monitor_.dice().roll(std::popcount(candidates)); skipped > 0; --skipped)
            candidates &= candidates - 1;
        monitor_.set(level.unknown, puzzle_.lowest() + lowestOf(candidates));
        used |= puzzle_.isHidden(level.unknown) ? 0 : candidates & -candidates;
    }
    return ways;
}

bool Cluster::descend(std::size_t depth, Numbers used, Twins twins, const Visitor& visit) {
    if (depth == levels_.size())
        return visit(used);
    const Level& level = levels_[depth];
    const Numbers usesUp = puzzle_.isHidden(level.unknown) ? 0 : ~Numbers{0};
    Numbers candidates = candidatesFor(level, used, twins);
    if (!candidates) {
        monitor_.step(propagating::nothingFits, level.unknown, {level.unknown});
        return true;
    }

    Branching branching(monitor_, std::popcount(candidates));
    for (; candidates; candidates &= candidates - 1) {
        branching.next();
        const Value number = puzzle_.lowest() + lowestOf(candidates);
        monitor_.set(level.unknown, number);
        monitor_.step(reasonFor(branching, level.unknown), level.unknown,
                      withSet(candidates, level.unknown, number));
        if (!descend(depth + 1, used | (candidates & -candidates & usesUp), twins, visit))
            return false;
    }
    if (!puzzle_.isPinned(level.unknown)) {
        monitor_.set(level.unknown, unfilled);
        monitor_.step(propagating::emptied, level.unknown, {level.unknown});
    }
    return true;
}

std::vector<Cluster> clustersOf(const std::vector<Comparison>& comparisons, const Equations& puzzle,
                                Monitor& monitor) {
    std::vector<int> leader(puzzle.unknowns());
    std::iota(leader.begin(), leader.end(), 0);
    for (const Comparison& comparison : comparisons)
        for (const int unknown : comparison.unknowns) {
            const int joined = leader[unknown];
            const int joining = leader[comparison.unknowns.front()];
            std::ranges::replace(leader, joined, joining);
        }
    std::vector<std::vector<const Comparison*>> members(puzzle.unknowns());
    for (const Comparison& comparison : comparisons)
        if (!comparison.unknowns.empty())
            members[leader[comparison.unknowns.front()]].push_back(&comparison);
    std::erase_if(members, [](const auto& cluster) { return cluster.empty(); });
    // Products have far fewer solutions than sums, and equations than inequalities: let them choose first.
    std::ranges::stable_sort(members, {}, [](const std::vector<const Comparison*>& cluster) {
        return std::pair(cluster.front()->relation != '=', cluster.front()->linear.has_value());
    });
    std::vector<Cluster> clusters;
    clusters.reserve(members.size());
    for (const auto& cluster : members)
        clusters.emplace_back(cluster, puzzle, monitor);
    return clusters;
}

} // namespace puzzlebench::equations
