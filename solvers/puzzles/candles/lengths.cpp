// A run of n years is the run from 1 to n with every age raised alike. This checks the divisors at totals
// that the window would take hours over.

#include "solvers/puzzles/candles/methods.h"

namespace puzzlebench::candles {

Finding tryEveryLength(const Candles& candles, Monitor& monitor) {
    const auto leftOver = [&](Value length) { return candles.total() - length * (length + 1) / 2; };
    Value longest = 1;
    while (leftOver(longest + 1) >= 0)
        ++longest;

    Finding finding;
    for (Value length = longest; length >= 2; --length) {
        monitor.setShare(longest - length, longest);
        monitor.work();
        if (leftOver(length) % length != 0)
            continue;
        const Value raised = leftOver(length) / length;
        addStartingAge(finding, 1 + raised);
        show(monitor, {1 + raised, length + raised});
        monitor.solution();
    }
    return finding;
}

} // namespace puzzlebench::candles
