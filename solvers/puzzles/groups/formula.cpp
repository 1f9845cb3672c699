// The multinomial coefficient as a product of binomials, over the orders of the interchangeable groups. The
// board shows the first of each group's choices.

#include "solvers/puzzles/groups/methods.h"

#include <algorithm>
#include <map>

namespace puzzlebench::groups {

const char* const formulaInWords = Tr::noop("for each group:\n"
                                            "  multiply by its ways to choose\n"
                                            "  (from the people still waiting)\n"
                                            "for groups that are not told apart:\n"
                                            "  divide by the number of their orders");

namespace {

constexpr Phrase choose{
    StepKind::Note,
    Tr::noop("Group {1} chooses {2} of the {3:people} still waiting: multiply by {4:binomial}."), 2};
constexpr Phrase fullAlready{StepKind::Note,
                             Tr::noop("Group {1} is full already, so it has nothing to choose."), 2};
constexpr Phrase divide{StepKind::Note,
                        Tr::noop("The {1} groups of {2} are not told apart, so each grouping was "
                                 "counted in every order of them: divide by {1:factorial}."),
                        5};

void seatFirstWaiting(Monitor& monitor, int group, int seats) {
    for (int person = 0; seats > 0; ++person) {
        if (monitor.board()[person] == waiting) {
            monitor.set(person, group + 1);
            --seats;
        }
    }
}

} // namespace

void multiplyBinomials(const Groups& puzzle, Monitor& monitor) {
    if (!puzzle.conflict().isEmpty()) {
        monitor.step(pinsConflict);
        return;
    }
    BigInt ways = 1;
    Value left = std::ranges::count(puzzle.fixed(), waiting);
    std::map<int, int> interchangeableOfSize;
    for (int group = 0; group < puzzle.groups(); ++group) {
        const int seats = puzzle.openSeats(group);
        ways *= binomial(left, seats);
        if (puzzle.interchangeable(group))
            ++interchangeableOfSize[seats];

        seatFirstWaiting(monitor, group, seats);
        monitor.set(puzzle.factorSlot(group), left + 1);
        monitor.setShare(group, puzzle.groups());
        monitor.step(seats > 0 ? choose : fullAlready, puzzle.factorSlot(group),
                     {group + 1, seats, left, packBinomial(left, seats)});
        left -= seats;
    }
    for (const auto& [size, alike] : interchangeableOfSize) {
        if (alike > 1) {
            ways /= BigInt::factorial(alike);
            monitor.set(puzzle.divisorSlot(size), alike);
            monitor.step(divide, noSlot, {alike, size});
        }
    }
    monitor.addFound(ways);
}

} // namespace puzzlebench::groups
