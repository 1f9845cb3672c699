// The textbook method. Both ends of the window only move on, so each age enters once and leaves once.

#include "solvers/puzzles/candles/methods.h"

namespace puzzlebench::candles {

const char* const windowInWords = Tr::noop("begin with ages 1 and 2\n"
                                           "while two years can still fit:\n"
                                           "  too few candles: take in the next age\n"
                                           "  too many: drop the first age\n"
                                           "  just right: note the first age\n"
                                           "    and then drop it\n"
                                           "stop, as every later run is too large");

namespace {

constexpr Phrase begin{StepKind::Note,
                       Tr::noop("Begin with the earliest run there is: ages 1 and 2, 3 candles."), 1};
constexpr Phrase grow{StepKind::Forced,
                      Tr::noop("{1} candles are too few, so take in the next birthday, {2}: now {3}."), 3};
constexpr Phrase shrink{
    StepKind::Forced,
    Tr::noop("{1} candles are too many, so he cannot have started at {2}. Drop it: now {3}."), 4};
constexpr Phrase exact{StepKind::Solution,
                       Tr::noop("Ages {1} to {2} make exactly {3}: he may have started at {1}."), 5};
constexpr Phrase moveOn{StepKind::Forced, Tr::noop("A later start may work too, so drop age {2}: now {3}."),
                        6};
constexpr Phrase tooOld{StepKind::Note,
                        Tr::noop("From age {1} on, even two birthdays are more than {2} candles."), 7};

} // namespace

Finding slideWindow(const Candles& candles, Monitor& monitor) {
    const Value total = candles.total();
    Finding finding;
    Years window{1, 2};
    Value sum = 3;
    show(monitor, window);
    monitor.step(begin);

    while (2 * window.first + 1 <= total) {
        const Value before = sum;
        if (sum == total) {
            addStartingAge(finding, window.first);
            monitor.solution(exact, noSlot, {window.first, window.last, total});
        }
        if (sum < total) {
            sum += ++window.last;
            show(monitor, window);
            monitor.step(grow, LastAge, {before, window.last, sum});
        } else {
            sum -= window.first++;
            show(monitor, window);
            monitor.step(before == total ? moveOn : shrink, FirstAge, {before, window.first - 1, sum});
        }
        monitor.setShare(window.first + window.last, total + 2);
    }
    monitor.step(tooOld, noSlot, {window.first, total});
    return finding;
}

} // namespace puzzlebench::candles
