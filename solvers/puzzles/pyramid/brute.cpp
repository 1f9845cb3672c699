// Brute force, to be raced against the pruning of the textbook method.

#include "solvers/counting/every_order.h"
#include "solvers/puzzles/pyramid/methods.h"

namespace puzzlebench::pyramid {
namespace {

constexpr Phrase putBlindly{StepKind::Guess,
                            Tr::noop("Put {2} in {1:block}, without looking whether it fits."), Orders::Put};
constexpr Phrase putLastOne{StepKind::Forced, Tr::noop("Only {2} is left for {1:block}."), Orders::Put};
constexpr Phrase clearPlace{StepKind::Undo, Tr::noop("Everything has been tried in {1:block}. Empty it."),
                            Orders::Clear};
constexpr Phrase orderFails{
    StepKind::DeadEnd, Tr::noop("Only now comes the test: the {2} in {1:block} rests on the smaller {3}."),
    Orders::Fails};
constexpr Phrase orderHolds{StepKind::Solution, Tr::noop("This order passes the test: a stacking."),
                            Orders::Holds};

} // namespace

void tryBlindly(const Pyramid& pyramid, Monitor& monitor) {
    const std::span<const Value> numbers = std::span(monitor.board()).first(pyramid.blocks());
    const auto unused = [&](int) {
        std::vector<Value> left;
        for (Value number = 0; number < pyramid.blocks(); ++number)
            if (std::ranges::find(numbers, number) == numbers.end())
                left.push_back(number);
        return left;
    };
    const auto test = [&] {
        for (int block = 0; block < blocksIn(pyramid.levels() - 1); ++block) {
            const int left = block + Place::of(block).row + 1;
            if (const Value under = std::min(numbers[left], numbers[left + 1]); numbers[block] > under) {
                monitor.step(orderFails, block, {block, numbers[block], under});
                return;
            }
        }
        monitor.solution(orderHolds);
    };
    std::vector<int> open;
    for (int block = 0; block < pyramid.blocks(); ++block)
        if (numbers[block] == noNumber)
            open.push_back(block);
    tryEveryOrder({open, noNumber, unused, test, putBlindly, putLastOne, clearPlace}, monitor);
}

} // namespace puzzlebench::pyramid
