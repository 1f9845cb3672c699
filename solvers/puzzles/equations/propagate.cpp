// The fast method. Equations fall into clusters that share no unknown:
//
//     ? * ? = ?     {2 3 6}: 2 ways   {2 4 8}: 2 ways   ...
//     ? + ? = ?     {1 2 3}: 2 ways   {1 3 4}: 2 ways   ...
//
// Each cluster is searched once, and its solutions are tallied by the set of numbers that they use. The count
// is the sum, over every choice of disjoint sets, of the product of their tallies. A cluster with too many
// solutions to tally is searched instead, and each of its solutions is joined with the tallies.

#include "solvers/counting/hash_table.h"
#include "solvers/puzzles/equations/cluster.h"
#include "solvers/puzzles/equations/halves.h"
#include "solvers/puzzles/equations/methods.h"
#include "solvers/puzzles/equations/propagate_phrases.h"

#include <algorithm>
#include <cmath>
#include <variant>

namespace puzzlebench::equations {

const char* const propagateInWords = Tr::noop("to fill a cluster's next unknown:\n"
                                              "  (drop the numbers that cannot fit)\n"
                                              "  if none is left, go back\n"
                                              "  for each number that is left:\n"
                                              "    write it, and fill the rest\n"
                                              "  empty it again\n"
                                              "the only cluster is full: a solution\n"
                                              "one of several is: tally its numbers\n"
                                              "join the tallies that share no number");

namespace {

// Tables stay small enough to grow, and to be freed, within a moment.
constexpr std::size_t mostRemembered = 400'000;
constexpr double bytesRemembered = 100;

/// The cluster that comes next, and the numbers in use.
using Stage = std::pair<std::size_t, Numbers>;

/// Meets every solution, cluster by cluster, and never enters the same dead end twice.
class Lister {
public:
    Lister(std::vector<Cluster>& clusters, Monitor& monitor, std::function<bool()> visit)
        : clusters_(clusters), monitor_(monitor), visit_(std::move(visit)) {}

    bool list(std::size_t next = 0, Numbers used = 0) {
        if (next == clusters_.size()) {
            ++met_;
            return visit_();
        }
        if (deadEnds_.contains(Stage(next, used))) {
            monitor_.step(propagating::failedBefore, noSlot, withSet(used));
            return true;
        }
        const std::uint64_t metBefore = met_;
        if (!clusters_[next].search(used, Cluster::Twins::InEveryOrder,
                                    [&](Numbers more) { return list(next + 1, more); }))
            return false;
        if (met_ == metBefore && deadEnds_.size() < mostRemembered) {
            monitor_.requireMemory(static_cast<double>(deadEnds_.size()) * bytesRemembered);
            deadEnds_.findOrAdd(Stage(next, used));
        }
        return true;
    }

private:
    std::vector<Cluster>& clusters_;
    Monitor& monitor_;
    std::function<bool()> visit_;
    std::uint64_t met_ = 0;
    HashTable<Stage, std::monostate> deadEnds_;
};

class Combiner {
public:
    Combiner(std::vector<Cluster>& clusters, Monitor& monitor) : monitor_(monitor), start_(monitor.board()) {
        const double phase = tallyingShare / static_cast<double>(clusters.size() + 1);
        double start = 0;
        for (Cluster& cluster : clusters) {
            twinOrders_ *= cluster.twinOrders();
            monitor.beginPhase(start, start + phase);
            start += phase;
            if (clusters.size() > 1)
                monitor.step(propagating::beginTally, noSlot,
                             {&cluster - clusters.data() + 1, std::ssize(clusters)});
            if (clusters.size() == 1 || !tally(cluster))
                searched_.push_back(&cluster);
        }
        std::ranges::stable_sort(tallies_, {}, &Tally::size);
    }

    void count() {
        monitor_.beginPhase(tallyingShare, 1);
        if (tallies_.size() + searched_.size() > 1)
            monitor_.step(propagating::beginJoin);
        if (tallies_.empty() || !tallies_.front().empty())
            search(0, 0);
        else
            monitor_.step(propagating::neverHolds);
    }

private:
    using Tally = std::vector<std::pair<Numbers, std::uint64_t>>;
    static constexpr double tallyingShare = 0.1;

    bool tally(Cluster& cluster) {
        constexpr std::int64_t mostSolutions = 5'000'000;
        HashTable<Numbers, std::uint64_t> ways;
        std::int64_t solutions = 0;
        const auto record = [&](Numbers used) {
            requireRoomFor(ways.size());
            const auto tally = static_cast<Value>(++ways[used]);
            monitor_.addStates(tally == 1 ? 1 : 0);
            monitor_.addMerges(tally == 1 ? 0 : 1);
            monitor_.step(tally == 1 ? propagating::newSet : propagating::knownSet, noSlot,
                          withSet(used, tally));
            return ways.size() < mostRemembered && ++solutions < mostSolutions;
        };
        if (!cluster.search(0, Cluster::Twins::Rising, record)) {
            for (const int unknown : cluster.unknowns())
                monitor_.set(unknown, start_[unknown]);
            monitor_.step(propagating::tooManyToTally);
            return false;
        }
        tallied_ += ways.size();
        // Sorted, since a hash table's order differs from run to run.
        std::ranges::sort(tallies_.emplace_back(ways.begin(), ways.end()));
        return true;
    }

    void requireRoomFor(std::size_t entries) const {
        monitor_.requireMemory(static_cast<double>(tallied_ + entries) * bytesRemembered,
                               Tr::noop("pin a box, or use fewer numbers"));
    }

    bool search(std::size_t next, Numbers used) {
        if (next < searched_.size())
            return searched_[next]->search(used, Cluster::Twins::Rising,
                                           [&](Numbers more) { return search(next + 1, more); });
        if (tallies_.empty()) {
            if (twinOrders_ > 1)
                monitor_.addFound(twinOrders_ - 1);
            monitor_.solution(twinOrders_ > 1 ? propagating::solvedWithTwins : propagating::solved);
            return true;
        }
        // The first tally is walked here, so that the partial count and the share done move.
        for (std::int64_t walked = 0; const auto& [numbers, ways] : tallies_.front()) {
            monitor_.setShare(walked++, std::ssize(tallies_.front()));
            monitor_.work();
            if ((numbers & used) != 0)
                continue;
            const BigInt found = completions(1, used | numbers) * ways * twinOrders_;
            monitor_.addFound(found);
            monitor_.step(found > 0 ? propagating::joins : propagating::joinsNothing, noSlot,
                          withSet(used | numbers));
        }
        return true;
    }

    /// The ways to solve the tallied clusters from `next` on without the numbers in use.
    BigInt completions(std::size_t next, Numbers used) {
        if (next == tallies_.size())
            return 1;
        const Tally& sets = tallies_[next];
        monitor_.work(std::ssize(sets) / 16 + 1);
        if (next + 1 == tallies_.size()) {
            std::uint64_t sum = 0;
            for (const auto& [numbers, ways] : sets)
                sum += (numbers & used) == 0 ? ways : 0;
            return sum;
        }
        if (const auto known = remembered_.find(Stage(next, used)); known != remembered_.end())
            return known->second;
        BigInt sum = 0;
        for (const auto& [numbers, ways] : sets)
            if ((numbers & used) == 0)
                sum += completions(next + 1, used | numbers) * ways;
        if (remembered_.size() < mostRemembered) {
            requireRoomFor(remembered_.size());
            remembered_.findOrAdd(Stage(next, used), sum);
        }
        return sum;
    }

    Monitor& monitor_;
    Board start_;
    std::vector<Cluster*> searched_;
    std::vector<Tally> tallies_;
    std::size_t tallied_ = 0;
    BigInt twinOrders_ = 1;
    HashTable<Stage, BigInt> remembered_;
};

} // namespace

void propagate(const Equations& puzzle, Monitor& monitor) {
    const std::vector<Comparison> comparisons = comparisonsOf(puzzle, monitor);
    if (std::ranges::any_of(comparisons, isFalseAsWritten)) {
        monitor.step(propagating::falseAsWritten);
        return;
    }
    std::vector<Cluster> clusters = clustersOf(comparisons, puzzle, monitor);
    if (monitor.goal() == Goal::List || monitor.listing()) {
        Lister(clusters, monitor, [&] {
            monitor.solution(propagating::solved);
            return true;
        }).list();
        return;
    }
    if (comparisons.size() == 1 && !monitor.limited() && shouldMeetInTheMiddle(comparisons.front(), puzzle)) {
        meetInTheMiddle(comparisons.front(), puzzle, monitor);
        monitor.step(propagating::halvesJoined);
    } else {
        Combiner(clusters, monitor).count();
    }
    if (monitor.goal() == Goal::Answer && monitor.frame().found > 0 && !monitor.result()) {
        monitor.beginPhase(1, 1);
        monitor.step(propagating::showOne);
        Lister(clusters, monitor, [] { return false; }).list(); // leaves the first solution on the board
        monitor.step(propagating::shown);
    }
}

Estimate Equations::estimate(RunControl& control) const {
    constexpr std::int64_t stepsInSample = 200'000;
    Monitor monitor(start(), {.budget = control.budgetLeft(), .seed = control.dice().roll(1 << 30)},
                    {.stop = control.stopToken()});
    const std::vector<Comparison> comparisons = comparisonsOf(*this, monitor);
    if (std::ranges::any_of(comparisons, isFalseAsWritten))
        return {};
    std::vector<Cluster> clusters = clustersOf(comparisons, *this, monitor);
    std::vector<double> logarithms(16);
    for (double& logarithm : logarithms) {
        long double sum = 0; // 200 hidden digits are past the range of a double
        std::int64_t probes = 0;
        for (const std::int64_t end = monitor.frame().counters.states + stepsInSample;
             monitor.frame().counters.states + probes < end; ++probes) {
            Numbers used = 0;
            long double ways = 1;
            for (auto cluster = clusters.begin(); cluster != clusters.end() && ways > 0; ++cluster)
                ways *= cluster->probe(used);
            sum += ways;
        }
        logarithm = static_cast<double>(std::log10(sum / static_cast<long double>(probes)));
    }
    return Estimate::ofSamples(logarithms, 0);
}

} // namespace puzzlebench::equations
