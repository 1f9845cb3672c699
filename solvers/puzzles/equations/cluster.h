#pragma once

#include "solvers/puzzles/equations/filters.h"

namespace puzzlebench::equations {

/// The numbers that the pins, and the rule on leading zeros, leave to an unknown.
Numbers allowedFor(int unknown, const Equations& puzzle);

/// Comparisons that share unknowns, searched together. Clusters touch only in that no number is used twice.
class Cluster {
public:
    /// Takes the numbers in use with a solution on the board, and returns whether to go on.
    using Visitor = std::function<bool(Numbers used)>;
    /// In ? + ? = ?, the first two boxes are twins: swapping their numbers always gives another solution.
    enum class Twins { InEveryOrder, Rising };

    Cluster(const std::vector<const Comparison*>& comparisons, const Equations& puzzle, Monitor& monitor);

    /// Meets the solutions that avoid the numbers in use. False where the visitor ended it.
    bool search(Numbers used, Twins twins, const Visitor& visit);
    /// Knuth's estimate of those solutions, from one random way down. It adds that way's numbers to `used`.
    long double probe(Numbers& used);
    std::vector<int> unknowns() const;
    /// How many solutions each one with rising twins stands for.
    const BigInt& twinOrders() const { return twinOrders_; }

private:
    struct Use {
        Filter* filter;
        std::size_t filled;
    };
    struct Level {
        int unknown;
        Numbers allowed;
        std::vector<Use> uses;
        int earlierTwin = noUnknown;
        int laterTwins = 0;
        /// The linear equations give it from the unknowns before.
        bool settled = false;
    };

    /// Returns the equations that the others imply for the unknowns that they settle.
    std::vector<Comparison> chooseOrder(std::vector<const Comparison*> waiting);
    /// Returns the levels of its unknowns.
    std::vector<Level*> addFilter(const Comparison& comparison);
    void findTwins(const std::vector<const Comparison*>& comparisons);
    Numbers betweenTwins(const Level& level, Numbers candidates) const;
    /// The numbers that may stand on this level, with the levels before it on the board.
    Numbers candidatesFor(const Level& level, Numbers used, Twins twins);
    const Phrase& reasonFor(const Branching& branching, int unknown) const;
    bool descend(std::size_t depth, Numbers used, Twins twins, const Visitor& visit);

    const Equations& puzzle_;
    Monitor& monitor_;
    std::vector<std::unique_ptr<Filter>> filters_;
    std::vector<Level> levels_;
    /// For the unknowns that use up a number.
    Numbers allowed_ = 0;
    int numbersNeeded_ = 0;
    BigInt twinOrders_ = 1;
};

/// Comparisons without an unknown belong to none.
std::vector<Cluster> clustersOf(const std::vector<Comparison>& comparisons, const Equations& puzzle,
                                Monitor& monitor);

} // namespace puzzlebench::equations
