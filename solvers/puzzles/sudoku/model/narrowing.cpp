// How a pair, a sum and a set of digits narrow candidates.

#include "solvers/puzzles/sudoku/model/conditions.h"
#include "solvers/puzzles/sudoku/model/sums.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

/// The other cells can give or take only so much.
bool narrowByBounds(const SumCondition& sum, Narrower& candidates) {
    // How far the total lies above the least that the cells can make, and below the most.
    int above = sum.total;
    int below = -sum.total;
    for (std::size_t at = 0; at < sum.cells.size(); ++at) {
        const Digits digits = candidates[sum.cells[at]];
        const int low = sum.weights[at] * lowest(digits);
        const int high = sum.weights[at] * highest(digits);
        above -= std::min(low, high);
        below += std::max(low, high);
    }
    if (above < 0 || below < 0)
        return false;
    for (std::size_t at = 0; at < sum.cells.size(); ++at) {
        const Digits digits = candidates[sum.cells[at]];
        if (isSettled(digits))
            continue;
        const int weight = sum.weights[at];
        const int top = lowest(digits) + (weight > 0 ? above : -below) / weight;
        const int bottom = highest(digits) - (weight > 0 ? below : -above) / weight;
        if (!candidates.keep(sum.cells[at], digitsFromTo(bottom, top)))
            return false;
    }
    return true;
}

/// The cells of a set of different digits that are not settled.
struct OpenCells {
    std::array<int, Shape::largestSize> cells;
    std::array<Digits, Shape::largestSize> options;
    int count = 0;
    Digits settled = 0;
    Digits offered = 0;

    /// False where two settled cells are alike.
    bool gather(const Cells& all, const Narrower& candidates) {
        for (const int cell : all) {
            const Digits digits = candidates[cell];
            if (!isSettled(digits)) {
                cells[count] = cell;
                options[count++] = digits;
                offered |= digits;
            } else if (std::exchange(settled, settled | digits) & digits) {
                return false;
            }
        }
        offered &= ~settled;
        return true;
    }

    /// Adds what each cell may hold where together they hold these digits, as far as one round of singles
    /// tells. False where they cannot.
    bool support(Digits digits, std::array<Digits, Shape::largestSize>& supported) const {
        Digits once = 0;
        Digits twice = 0;
        Digits taken = 0;
        for (int at = 0; at < count; ++at) {
            const Digits own = options[at] & digits;
            const Digits alone = isSettled(own) ? own : 0;
            if (own == 0 || (taken & alone))
                return false;
            taken |= alone;
            twice |= once & own;
            once |= own;
        }
        std::array<Digits, Shape::largestSize> kept;
        for (int at = 0; at < count; ++at) {
            const Digits own = options[at] & digits;
            const Digits hidden = own & ~twice;
            const Digits free = isSettled(own) ? own : own & ~taken;
            kept[at] = hidden ? hidden : free;
            if (!isSettled(hidden) || free == 0)
                return false;
        }
        for (int at = 0; at < count; ++at)
            supported[at] |= kept[at];
        return true;
    }
};

} // namespace

Digits PairCondition::partnersOf(Digits firsts) const {
    Digits seconds = 0;
    for (const int digit : eachBit(firsts))
        seconds |= partners[digit];
    return seconds;
}

PairCondition PairCondition::reversed() const {
    PairCondition other{second, first};
    for (int digit = 1; digit <= Shape::largestSize; ++digit)
        for (const int partner : eachBit(partners[digit - 1]))
            other.partners[partner] |= only(digit);
    return other;
}

bool PairCondition::narrow(Narrower& candidates) const {
    Digits firsts = 0;
    Digits seconds = 0;
    for (const int digit : eachDigit(candidates[first])) {
        firsts |= partners[digit - 1] & candidates[second] ? only(digit) : 0;
        seconds |= partners[digit - 1];
    }
    return candidates.keep(first, firsts) && candidates.keep(second, seconds);
}

bool SumCondition::narrow(Narrower& candidates) const {
    if (!narrowByBounds(*this, candidates))
        return false;
    if (!distinct)
        return true;
    OpenCells open;
    if (!open.gather(cells, candidates))
        return false;
    const int rest = total - sumOfDigits(open.settled);
    const Digits useful = digitsThatSum(open.offered, open.count, rest);
    return (open.count > 0 || rest == 0) &&
           std::ranges::all_of(std::span(open.cells).first(open.count),
                               [&](int cell) { return candidates.keep(cell, useful); });
}

bool SetCondition::narrow(Narrower& candidates, Digits* needed) const {
    OpenCells open;
    if (sets.empty() || !open.gather(cells, candidates))
        return false;
    std::array<Digits, Shape::largestSize> supported;
    std::fill_n(supported.begin(), open.count, 0);
    Digits common = ~Digits{0};
    for (const Digits set : sets)
        if (const Digits rest = set ^ open.settled; !(rest & ~open.offered) && open.support(rest, supported))
            common &= rest;
    if (common == ~Digits{0})
        return false;
    if (needed)
        *needed = common;
    for (int at = 0; at < open.count; ++at)
        candidates.keep(open.cells[at], supported[at]);
    return true;
}

} // namespace puzzlebench::sudoku
