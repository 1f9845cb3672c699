// Counts without meeting a delegation. All that matters of the countries so far is how many seats they fill:
//
//     after[s] = before[s - most] + ... + before[s - fewest]
//
// The sum is a window that slides along `before`, so an entry costs two additions whatever the quota.

#include "solvers/lots/methods.h"

#include <algorithm>

namespace puzzlebench::lots {
namespace {

constexpr Phrase firstEntry{StepKind::Note,
                            "{1:country} sends {1:offer}. Alone, it has {3:ways} to fill {2:seats}."};
constexpr Phrase laterEntry{StepKind::Note,
                            "{1:country} sends {1:offer}, so for {2:seats} add up the ways in which the "
                            "countries before it fill the rest: {3:ways}."};
constexpr Phrase wholeColumn{
    StepKind::Note, "{1:country} sends {1:offer}. Update the ways to fill each number of seats up to {2}."};
constexpr Phrase readOff{StepKind::Note, "The last country's entry for {1:seats} counts the delegations."};

double bytesOf(const std::vector<BigInt>& numbers) {
    std::size_t bytes = 0;
    for (const BigInt& number : numbers)
        bytes += sizeof(BigInt) + (mpz_size(number.get_mpz_t()) + 1) * sizeof(mp_limb_t);
    return static_cast<double>(bytes);
}

void showColumn(const Lots& lots, Monitor& monitor, int country, const std::vector<BigInt>& ways, int reach) {
    if (!lots.tableOnBoard()) {
        monitor.step(wholeColumn, country, {country, reach});
        return;
    }
    for (int filled = 0; filled <= lots.seats(); ++filled) {
        const int slot = lots.tableSlot(country, filled);
        monitor.set(slot, ways[filled].get_si());
        monitor.step(country == 0 ? firstEntry : laterEntry, slot, {country, filled, ways[filled].get_si()});
    }
}

} // namespace

void sweepSeatsFilled(const Lots& lots, Monitor& monitor) {
    std::vector<BigInt> before(lots.seats() + 1);
    std::vector<BigInt> after(lots.seats() + 1);
    before[0] = 1;
    int reach = 0; // the entries past it are 0
    for (int country = 0; country < lots.size(); ++country) {
        monitor.requireMemory(2 * bytesOf(before), "try fewer seats");
        const int fewest = lots.countries()[country].fewest();
        const int most = lots.countries()[country].most();
        reach = std::min(lots.seats(), reach + most);

        BigInt window = 0;
        for (int filled = 0; filled <= reach; ++filled) {
            if (filled >= fewest)
                window += before[filled - fewest];
            if (filled > most)
                window -= before[filled - most - 1];
            after[filled] = window;
            monitor.work();
        }
        monitor.addStates(reach + 1);
        monitor.setShare(country, lots.size());
        showColumn(lots, monitor, country, after, reach);
        std::swap(before, after);
    }
    monitor.addFound(before.back());
    monitor.step(readOff, lots.tableOnBoard() ? lots.tableSlot(lots.size() - 1, lots.seats()) : noSlot,
                 {lots.seats()});
}

} // namespace puzzlebench::lots
