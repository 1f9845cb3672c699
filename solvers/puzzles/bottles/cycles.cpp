// Each bottle points at its home, where another bottle stands, and so on round a cycle. A cycle of k
// bottles takes k - 1 swaps, so the answer is n less the number of cycles. No bottle is moved.

#include "solvers/puzzles/bottles/methods.h"

namespace puzzlebench::bottles {

const char* const cyclesInWords = Tr::noop("for each place not yet visited:\n"
                                           "  its bottle is home: a cycle of one\n"
                                           "  else follow each bottle to its home\n"
                                           "  back at the start, the cycle closes\n"
                                           "the swaps are n less the cycles");

namespace {

constexpr Phrase follow{StepKind::Forced,
                        Tr::noop("Cycle {3}: place {1} holds bottle {2}, so go on to place {2}."), 3};
constexpr Phrase alone{StepKind::Note, Tr::noop("Bottle {1} is home: a cycle of one, which needs no swap."),
                       2};
constexpr Phrase closed{
    StepKind::Note,
    Tr::noop("Place {1} holds bottle {2}, which closes a cycle of {3}. The last swap of a cycle "
             "sends two bottles home, so it takes {4:swaps}."),
    4};
constexpr Phrase total{
    StepKind::Note, Tr::noop("Each cycle saves one swap, so {1} bottles in {2:cycles} take {3:swaps}."), 5};

} // namespace

void countCycles(const Bottles& bottles, Monitor& monitor) {
    const Order& order = bottles.order();
    monitor.requireMemory(bottles.size() / 8.0);
    std::vector<bool> visited(order.size());
    int placesVisited = 0;
    int cycles = 0;
    int swaps = 0;
    const BigInt oneSwap = 1;
    for (int first = 0; first < bottles.size(); ++first) {
        if (visited[first]) {
            monitor.work();
            continue;
        }
        monitor.set(CyclesCounted, ++cycles);
        for (int place = first, length = 1; !visited[place]; place = order[place], ++length) {
            visited[place] = true;
            monitor.setShare(++placesVisited, bottles.size());
            if (const int slot = bottles.cycleSlot(place); slot != noSlot)
                monitor.set(slot, cycles);
            if (order[place] != first) {
                monitor.set(SwapsCounted, ++swaps);
                monitor.addFound(oneSwap);
                monitor.step(follow, bottles.bottleSlot(place), {place + 1, order[place] + 1, cycles});
                continue;
            }

            monitor.step(length == 1 ? alone : closed, bottles.bottleSlot(place),
                         {place + 1, first + 1, length, length - 1});
        }
    }
    monitor.step(total, noSlot, {bottles.size(), cycles, bottles.size() - cycles});
}

} // namespace puzzlebench::bottles
