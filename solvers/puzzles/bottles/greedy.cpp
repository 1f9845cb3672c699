// The textbook method: sort the shelf, and count the swaps. A swap splits at most one cycle in two, and a
// sorted shelf has n cycles. Each swap here splits one, so no sorting is shorter.

#include "solvers/puzzles/bottles/methods.h"

namespace puzzlebench::bottles {

const char* const greedyInWords = Tr::noop("for each place on the shelf:\n"
                                           "  if its bottle is home, leave it\n"
                                           "  while it holds another bottle:\n"
                                           "    swap that bottle to its home\n"
                                           "    a cycle's last swap sends two home");

namespace {

constexpr Phrase atHome{StepKind::Note,
                        Tr::noop("Place {1} holds bottle {1}. Moving it could only add swaps."), 2};
constexpr Phrase misplaced{StepKind::Note, Tr::noop("Place {1} holds bottle {2}, whose home is place {2}."),
                           3};
constexpr Phrase sentHome{
    StepKind::Solution,
    Tr::noop("Swap places {1} and {2}. Bottle {2} is home for good, and its cycle is one shorter."), 4};
constexpr Phrase bothHome{
    StepKind::Solution,
    Tr::noop("Swap places {1} and {2}. The last swap of a cycle sends two bottles home at once."), 5};

} // namespace

void swapHome(const Bottles& bottles, Monitor& monitor) {
    monitor.requireMemory(static_cast<double>(sizeof(int)) * bottles.size());
    Order shelf = bottles.order();
    const auto show = [&](Slot end, int place) {
        monitor.set(end, place + 1);
        if (const int slot = bottles.bottleSlot(place); slot != noSlot)
            monitor.set(slot, shelf[place] + 1);
    };
    int swaps = 0;
    for (int place = 0; place < bottles.size(); ++place) {
        if (shelf[place] == place)
            monitor.step(atHome, bottles.bottleSlot(place), {place + 1});
        while (shelf[place] != place) {
            const int home = shelf[place];
            monitor.step(misplaced, bottles.bottleSlot(place), {place + 1, home + 1});

            std::swap(shelf[place], shelf[home]);
            ++swaps;

            show(SwappedOne, place);
            show(SwappedOther, home);
            monitor.set(SwapsCounted, swaps);
            monitor.setShare(std::max(place, swaps), bottles.size());
            monitor.solution(shelf[place] == place ? bothHome : sentHome, noSlot, {place + 1, home + 1});
            monitor.set(SwappedOne, 0);
            monitor.set(SwappedOther, 0);
        }
    }
}

} // namespace puzzlebench::bottles
