// The textbook method: fill the blocks in reading order, with every unused number that can still work.

#include "solvers/puzzles/pyramid/methods.h"

#include <algorithm>

namespace puzzlebench::pyramid {

const char* const permuteInWords = Tr::noop("to fill the next block:\n"
                                            "  if none is left, count a stacking\n"
                                            "  if it is pinned, test it and go on\n"
                                            "  by the unused numbers that fit:\n"
                                            "    none: a dead end, go back\n"
                                            "    one: write it, and fill the rest\n"
                                            "    more: try each, and fill the rest\n"
                                            "    take the number off");

namespace {

constexpr Phrase tryNumber{StepKind::Guess,
                           Tr::noop("{1:block} must be larger than what rests on it, and leave enough "
                                    "for the blocks under it. Of {3} numbers that fit, try {2}."),
                           7};
constexpr Phrase tryNext{StepKind::Guess,
                         Tr::noop("Backtrack to {1:block}, and try the next number that fits: {2}."), 7};
constexpr Phrase onlyNumber{
    StepKind::Forced, Tr::noop("Only {2} fits {1:block}: any other is used, too small or too large."), 6};
constexpr Phrase noneFits{StepKind::DeadEnd,
                          Tr::noop("No unused number fits {1:block}, so every ordering that begins "
                                   "this way is skipped."),
                          5};
constexpr Phrase pinHolds{StepKind::Forced,
                          Tr::noop("{1:block} is pinned to {2}, and nothing larger rests on it."), 3};
constexpr Phrase pinFails{StepKind::DeadEnd,
                          Tr::noop("{1:block} is pinned to {2}, but the larger {3} rests on it."), 3};
constexpr Phrase takeOff{StepKind::Undo, Tr::noop("Take {2} off {1:block}."), 8};
constexpr Phrase stacked{StepKind::Solution,
                         Tr::noop("Every block is smaller than the two under it: a stacking."), 2};

class Permuter {
public:
    Permuter(const Pyramid& pyramid, Monitor& monitor) : pyramid_(pyramid), monitor_(monitor) {
        for (int number = 0; number < pyramid.blocks(); ++number)
            unused_.push_back(number);
        for (const int block : pyramid.pinnedBlocks())
            std::erase(unused_, pyramid.pins()[block]);
    }

    void fill(int block) {
        if (block == pyramid_.blocks()) {
            monitor_.solution(stacked);
            return;
        }
        const Place place = Place::of(block);
        const Value above = largestAbove(place);
        if (const int pin = pyramid_.pins()[block]; pin != noNumber) {
            monitor_.step(pin > above ? pinHolds : pinFails, block, {block, pin, above});
            if (pin > above)
                fill(block + 1);
            return;
        }
        const auto first = std::ranges::upper_bound(unused_, above) - unused_.begin();
        const auto end = endOfFitting(place);
        if (first >= end)
            monitor_.step(noneFits, block, {block});

        Value rejected = 0;
        if (monitor_.watched() && first < end)
            rejected = asBits(unused_) & ~asBits(std::span(unused_).subspan(first, end - first));

        Branching branching(monitor_, end - first);
        for (auto at = first; at < end; ++at) {
            const int number = unused_[at];
            branching.next();
            unused_.erase(unused_.begin() + at);
            monitor_.set(block, number);
            monitor_.step(reasonFor(branching), block, {block, number, end - first, 0, rejected});

            fill(block + 1);

            unused_.insert(unused_.begin() + at, number);
            monitor_.set(block, noNumber);
            monitor_.step(takeOff, block, {block, number});
        }
    }

private:
    Value largestAbove(Place place) const {
        const auto numberAt = [&](int column) {
            return column >= 0 && column < place.row ? monitor_.board()[Place{place.row - 1, column}.block()]
                                                     : noNumber;
        };
        return std::max(numberAt(place.column - 1), numberAt(place.column));
    }

    /// The pruning: each open block under this one needs a larger unused number, and each pin must be larger.
    std::ptrdiff_t endOfFitting(Place place) const {
        int open = blocksIn(pyramid_.levels() - place.row) - 1;
        int smallestPin = pyramid_.blocks();
        for (const int pinned : pyramid_.pinnedBlocks()) {
            if (place.restsOn(Place::of(pinned))) {
                --open;
                smallestPin = std::min(smallestPin, pyramid_.pins()[pinned]);
            }
        }
        return std::min(std::ssize(unused_) - open,
                        std::ranges::lower_bound(unused_, smallestPin) - unused_.begin());
    }

    static const Phrase& reasonFor(const Branching& branching) {
        if (!branching.guessing())
            return onlyNumber;
        return branching.retrying() ? tryNext : tryNumber;
    }

    const Pyramid& pyramid_;
    Monitor& monitor_;
    std::vector<int> unused_; ///< in rising order
};

} // namespace

void permuteNumbers(const Pyramid& pyramid, Monitor& monitor) {
    Permuter(pyramid, monitor).fill(0);
}

} // namespace puzzlebench::pyramid
