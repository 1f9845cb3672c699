// Counts without meeting a delegation. All that matters of the countries so far is how many seats they fill:
//
//     after[s] = before[s - most] + ... + before[s - fewest]
//
// The sum is a window that slides along `before`, so an entry costs two additions whatever the quota.

#include "solvers/puzzles/lots/methods.h"

#include <algorithm>

namespace puzzlebench::lots {

const char* const sweepInWords = Tr::noop("for each country, a column of ways:\n"
                                          "  for each number of seats filled:\n"
                                          "    the first has one way, or none\n"
                                          "    later ones add up earlier ways\n"
                                          "    (one entry for each number sent)\n"
                                          "read off the entry for all the seats");

namespace {

constexpr Phrase firstEntry{
    StepKind::Note, Tr::noop("{1:country} sends {1:offer}. Alone, it has {3:ways} to fill {2:seats}."), 3};
constexpr Phrase laterEntry{
    StepKind::Note,
    Tr::noop("{1:country} sends {1:offer}, so for {2:seats} add up the ways in which the "
             "countries before it fill the rest: {3:ways}."),
    4};
constexpr Phrase wholeColumn{
    StepKind::Note,
    Tr::noop("{1:country} sends {1:offer}. Update the ways to fill each number of seats up to {2}."), 1};
constexpr Phrase readOff{StepKind::Note,
                         Tr::noop("The last country's entry for {1:seats} counts the delegations."), 6};

double bytesOf(const std::vector<BigInt>& numbers) {
    std::size_t bytes = 0;
    for (const BigInt& number : numbers)
        bytes += sizeof(BigInt) + (mpz_size(number.get_mpz_t()) + 1) * sizeof(mp_limb_t);
    return static_cast<double>(bytes);
}

/// The numbers of seats that some countries can fill. The entries outside are 0.
struct Reach {
    int least = 0;
    int most = 0;
};

/// An entry is a state, and its ways merge from all the entries in its window that are not 0.
void countEntry(Monitor& monitor, const Country& country, Reach before, int filled) {
    const int first = std::max(before.least, filled - country.most());
    const int last = std::min(before.most, filled - country.fewest());
    if (first > last)
        return;
    monitor.addStates(1);
    monitor.addMerges(last - first);
}

void showColumn(const Lots& lots, Monitor& monitor, int country, const std::vector<BigInt>& ways,
                Reach before, int reach) {
    if (!lots.tableOnBoard()) {
        for (int filled = 0; filled <= reach; ++filled)
            countEntry(monitor, lots.countries()[country], before, filled);
        monitor.step(wholeColumn, country, {country, reach});
        return;
    }
    for (int filled = 0; filled <= lots.seats(); ++filled) {
        countEntry(monitor, lots.countries()[country], before, filled);
        const int slot = lots.tableSlot(country, filled);
        monitor.set(slot, toInt64(ways[filled]));
        monitor.step(country == 0 ? firstEntry : laterEntry, slot, {country, filled, toInt64(ways[filled])});
    }
}

} // namespace

void sweepSeatsFilled(const Lots& lots, Monitor& monitor) {
    std::vector<BigInt> before(lots.seats() + 1);
    std::vector<BigInt> after(lots.seats() + 1);
    before[0] = 1;
    Reach reach;
    for (int country = 0; country < lots.size(); ++country) {
        monitor.requireMemory(2 * bytesOf(before), Tr::noop("try fewer seats"));
        const int fewest = lots.countries()[country].fewest();
        const int most = lots.countries()[country].most();
        const Reach earlier = reach;
        reach = {std::min(lots.seats() + 1, reach.least + fewest), std::min(lots.seats(), reach.most + most)};

        BigInt window = 0;
        for (int filled = 0; filled <= reach.most; ++filled) {
            if (filled >= fewest)
                window += before[filled - fewest];
            if (filled > most)
                window -= before[filled - most - 1];
            after[filled] = window;
            monitor.work();
        }
        monitor.setShare(country, lots.size());
        showColumn(lots, monitor, country, after, earlier, reach.most);
        std::swap(before, after);
    }
    monitor.addFound(before.back());
    monitor.step(readOff, lots.tableOnBoard() ? lots.tableSlot(lots.size() - 1, lots.seats()) : noSlot,
                 {lots.seats()});
}

} // namespace puzzlebench::lots
