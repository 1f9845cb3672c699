// A layer for each cluster. A state is the set of numbers in use, and a choice
// is one of the cluster's own solutions, which are listed once.

#include "solvers/counting/layered_space.h"
#include "solvers/puzzles/equations/cluster.h"
#include "solvers/puzzles/equations/methods.h"

#include <algorithm>

namespace puzzlebench::equations {
namespace {

class ClusterLayers : public Layers {
public:
    ClusterLayers(const Equations& puzzle, Monitor& monitor) : lowest_(puzzle.lowest()) {
        const std::vector<Comparison> comparisons = comparisonsOf(puzzle, monitor);
        possible_ = std::ranges::none_of(comparisons, isFalseAsWritten);
        if (possible_)
            for (Cluster& cluster : clustersOf(comparisons, puzzle, monitor))
                list(cluster, monitor);
    }

    double bytes() const { return bytes_; }
    int depth() const override { return std::max(1, static_cast<int>(listings_.size())); }
    std::vector<std::uint8_t> start() const override { return std::vector<std::uint8_t>(sizeof(Numbers)); }

    void addMoves(int layer, StateView state, Moves& moves, Monitor& monitor) const override {
        if (listings_.empty()) {
            if (possible_)
                moves.add({0, true}, state);
            return;
        }
        const auto used = numberIn<Numbers>(state, 0);
        const std::vector<Numbers>& sets = listings_[layer].sets;
        for (int choice = 0; choice < std::ssize(sets); ++choice)
            if ((sets[choice] & used) == 0)
                putNumber(moves.add({choice, layer + 1 == std::ssize(listings_)}, state), 0,
                          used | sets[choice]);
        monitor.work(std::ssize(sets) / 16);
    }

    Changes changes(int layer, int choice) const override {
        Changes result;
        if (listings_.empty())
            return result;
        const Listing& listing = listings_[layer];
        std::size_t at = choice * listing.unknowns.size();
        for (const int unknown : listing.unknowns)
            result.append({unknown, lowest_ + listing.numbers[at++]});
        return result;
    }

private:
    struct Listing {
        std::vector<int> unknowns;
        std::vector<Numbers> sets;
        /// For each solution, each unknown's number less the lowest.
        std::vector<std::uint8_t> numbers;
    };

    void list(Cluster& cluster, Monitor& monitor) {
        // With a solution's move, and its tally for the frequencies.
        constexpr double bytesPerSolution = 96;
        Listing& listing = listings_.emplace_back(cluster.unknowns());
        cluster.search(0, Cluster::Twins::InEveryOrder, [&](Numbers used) {
            bytes_ += bytesPerSolution + 2 * static_cast<double>(listing.unknowns.size());
            monitor.requireMemory(bytes_, Tr::noop("pin a box, or use fewer numbers"));
            listing.sets.push_back(used);
            for (const int unknown : listing.unknowns)
                listing.numbers.push_back(static_cast<std::uint8_t>(monitor.board()[unknown] - lowest_));
            monitor.work();
            return true;
        });
    }

    Value lowest_;
    bool possible_ = false;
    std::vector<Listing> listings_;
    double bytes_ = 0;
};

} // namespace

SpacePtr openSpace(const Puzzle& puzzle, Monitor& monitor) {
    auto layers = std::make_unique<ClusterLayers>(static_cast<const Equations&>(puzzle), monitor);
    const double held = layers->bytes();
    return std::make_shared<const LayeredSpace>(puzzle, std::move(layers), monitor, held);
}

Traits Equations::traits() const {
    Traits result{isCryptarithm() ? Tr::tr("Shade by where a digit goes")
                                  : Tr::tr("Shade by where a number goes"),
                  unknowns()};
    for (Value number = lowest(); number <= highest(); ++number)
        if (holderOf(number, pins_) == noUnknown || !hiddenDigits().empty())
            result.choices.push_back(
                {(isCryptarithm() ? Tr::tr("Digit %1") : Tr::tr("Number %1")).arg(symbol(number)), number});
    return result;
}

} // namespace puzzlebench::equations
