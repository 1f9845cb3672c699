// An odd number d of years centred on the age total / d holds exactly the total. Where those years begin
// below 1, the ages from -k to k cancel and leave a run of even length. Every run arises so from one odd
// divisor.

#include "solvers/puzzles/candles/methods.h"

#include <algorithm>
#include <bit>

namespace puzzlebench::candles {

const char* const divisorsInWords = Tr::noop("find the odd divisors of the total\n"
                                             "for each divisor d above 1:\n"
                                             "  centre d years on the age total / d:\n"
                                             "    all from age 1 on: that is a run\n"
                                             "    else cancel those round 0: a run");

namespace {

constexpr Phrase factored{
    StepKind::Note,
    Tr::noop("Every odd divisor above 1 gives one run, and there are no others. {1} has {2}."), 1};
constexpr Phrase powerOfTwo{
    StepKind::DeadEnd, Tr::noop("A run needs an odd divisor above 1, and {1}, a power of two, has none."), 1};
constexpr Phrase centred{StepKind::Solution,
                         Tr::noop("{1} is {2} × {3}, so take {2} years centred on age {3}: from {4} to {5}."),
                         4};
constexpr Phrase tooEarly{
    StepKind::Note,
    Tr::noop("{1} is {2} × {3}, so take {2} years centred on age {3}: from {4} to {5}. But ages begin at 1."),
    3};
constexpr Phrase cancelled{
    StepKind::Solution,
    Tr::noop("The ages from {1} to {2} add up to nothing, so leave them out: {3} to {4} remain."), 5};

std::vector<Value> oddDivisors(Value number, Monitor& monitor) {
    std::vector<Value> divisors{1};
    Value rest = number >> std::countr_zero(static_cast<std::uint64_t>(number));
    for (Value factor = 3; rest > 1; factor += 2) {
        if (factor * factor > rest)
            factor = rest;
        const std::size_t coprime = divisors.size();
        for (; rest % factor == 0; rest /= factor)
            for (std::size_t made = 0; made < coprime; ++made)
                divisors.push_back(divisors[divisors.size() - coprime] * factor);
        monitor.work();
    }
    return divisors;
}

Years runFor(Value total, Value divisor) {
    const Value first = total / divisor - divisor / 2;
    return {std::max(first, 1 - first), total / divisor + divisor / 2};
}

} // namespace

Finding centreOnOddDivisors(const Candles& candles, Monitor& monitor) {
    const Value total = candles.total();
    std::vector<Value> divisors = oddDivisors(total, monitor);
    std::erase(divisors, 1);
    std::ranges::sort(divisors, {}, [&](Value divisor) { return runFor(total, divisor).first; });
    monitor.step(divisors.empty() ? powerOfTwo : factored, noSlot, {total, std::ssize(divisors)});

    Finding finding;
    Value done = 0;
    for (const Value divisor : divisors) {
        const Years run = runFor(total, divisor);
        addStartingAge(finding, run.first);
        monitor.setShare(done++, std::ssize(divisors));
        if (run.length() == divisor) {
            show(monitor, run);
            monitor.solution(centred, noSlot, {total, divisor, total / divisor, run.first, run.last});
        } else {
            show(monitor, {1, run.last});
            monitor.step(tooEarly, noSlot, {total, divisor, total / divisor, 1 - run.first, run.last});
            show(monitor, run);
            monitor.solution(cancelled, FirstAge, {1 - run.first, run.first - 1, run.first, run.last});
        }
    }
    return finding;
}

} // namespace puzzlebench::candles
