// The textbook method: choose every set of stamps, and test it with a flood fill.

#include "solvers/puzzles/stamps/methods.h"

#include <algorithm>
#include <cmath>

namespace puzzlebench::stamps {

const char* const floodInWords = Tr::noop("to complete the set:\n"
                                          "  while stamps are missing:\n"
                                          "    choose each later one, and go on\n"
                                          "    put it back\n"
                                          "  once none is missing:\n"
                                          "    start a fill at its first stamp\n"
                                          "    spread it across every edge\n"
                                          "    all reached: count a piece\n"
                                          "    some not: the set falls apart");

namespace {

constexpr Phrase chooseStamp{StepKind::Guess, Tr::noop("Choose {1:stamp}, touching or not: {2} of {3}."), 3};
constexpr Phrase chooseLast{StepKind::Forced, Tr::noop("Choose {1:stamp}: no stamp is left to spare."), 3};
constexpr Phrase putBack{StepKind::Undo,
                         Tr::noop("Every set that goes on with {1:stamp} is tested. Put it back."), 4};
constexpr Phrase pour{StepKind::Note, Tr::noop("Does this set hold together? Start a fill at {1:stamp}."), 6};
constexpr Phrase spread{StepKind::Note,
                        Tr::noop("The fill crosses an edge from {4:stamp} to {1:stamp}: {2} of {3}."), 7};
constexpr Phrase fallsApart{
    StepKind::DeadEnd, Tr::noop("The fill stops at {1} of {2}: no edge leads on, so this set falls apart."),
    9};
constexpr Phrase holdsTogether{StepKind::Solution,
                               Tr::noop("The fill reached the whole set: a piece of {1:stamps}."), 8};
constexpr Phrase otherSize{StepKind::Note,
                           Tr::noop("The fill reached the whole set. Tally a piece of {1:stamps}."), 8};

class FloodFill {
public:
    FloodFill(const Stamps& puzzle, Monitor& monitor)
        : puzzle_(puzzle), monitor_(monitor), set_(puzzle.required()) {
        std::ranges::set_difference(puzzle.stamps(), set_, std::back_inserter(optional_));
        for (const int stamp : set_)
            monitor_.set(stamp, Chosen);
    }

    /// Tests every set of this size, as the part `from` to `to` of the whole run. Returns how many hold.
    std::int64_t countPieces(int size, double from, double to) {
        BigInt sets;
        mpz_bin_uiui(sets.get_mpz_t(), static_cast<unsigned>(optional_.size()),
                     static_cast<unsigned>(size - set_.size()));
        share_ = from;
        sharePerSet_ = (to - from) * std::pow(10, -decimalLog(sets));
        return choose(0, size);
    }

private:
    /// Completes the set to this size in every way, with stamps from `first` on. Returns how many hold.
    std::int64_t choose(int first, int size) {
        const int missing = size - static_cast<int>(set_.size());
        if (missing == 0)
            return test() ? 1 : 0;

        std::int64_t pieces = 0;
        const int last = static_cast<int>(optional_.size()) - missing;
        Branching branching(monitor_, last - first + 1);
        for (int next = first; next <= last; ++next) {
            const int stamp = optional_[next];
            branching.next();
            monitor_.beginPhase(share_, share_); // early branches hold far more sets than late ones
            set_.push_back(stamp);
            monitor_.set(stamp, Chosen);
            monitor_.set(puzzle_.anchorSlot(), stamp);
            monitor_.step(branching.guessing() ? chooseStamp : chooseLast, stamp,
                          {stamp, std::ssize(set_), size});

            pieces += choose(next + 1, size);

            set_.pop_back();
            monitor_.set(stamp, Unmarked);
            monitor_.step(putBack, stamp, {stamp});
        }
        return pieces;
    }

    bool test() {
        share_ += sharePerSet_;
        const int size = static_cast<int>(set_.size());
        fill();
        const bool whole = reached_.size() == set_.size();
        if (!whole)
            monitor_.step(fallsApart, noSlot, {std::ssize(reached_), size});
        else if (puzzle_.wants(size))
            monitor_.solution(holdsTogether, noSlot, {size});
        else
            monitor_.step(otherSize, noSlot, {size});
        for (const int stamp : reached_)
            monitor_.set(stamp, Chosen);
        return whole;
    }

    void fill() {
        const auto reach = [this](const Phrase& phrase, int stamp, int from) {
            reached_.push_back(stamp);
            monitor_.set(stamp, InPiece);
            monitor_.step(phrase, stamp, {stamp, std::ssize(reached_), std::ssize(set_), from});
        };
        reached_.clear();
        monitor_.set(puzzle_.anchorSlot(), set_.front());
        reach(pour, set_.front(), noSlot);
        for (std::size_t next = 0; next < reached_.size();) {
            const int from = reached_[next++];
            puzzle_.sheet().forNeighbours(from, [&](int stamp) {
                if (monitor_.board()[stamp] == Chosen)
                    reach(spread, stamp, from);
            });
        }
    }

    const Stamps& puzzle_;
    Monitor& monitor_;
    std::vector<int> set_;
    std::vector<int> optional_;
    std::vector<int> reached_;
    double share_ = 0;
    double sharePerSet_ = 0;
};

} // namespace

Finding floodEverySet(const Stamps& puzzle, Monitor& monitor) {
    const auto [smallest, largest] = puzzle.sizesFor(monitor.goal());
    const bool tallying = monitor.goal() == Goal::CountBySize;
    Finding finding{.bySize = std::vector<BigInt>(tallying ? largest : 0)};
    FloodFill flooder(puzzle, monitor);
    const double sizes = largest - smallest + 1;
    for (int size = smallest; size <= largest; ++size) {
        const std::int64_t pieces =
            flooder.countPieces(size, (size - smallest) / sizes, (size - smallest + 1) / sizes);
        if (tallying)
            finding.bySize[size - 1] = pieces;
    }
    for (const int stamp : puzzle.required())
        monitor.set(stamp, Unmarked);
    return finding;
}

} // namespace puzzlebench::stamps
