#include "solvers/puzzles/sudoku/search/propagation.h"

#include <algorithm>
#include <utility>

namespace puzzlebench::sudoku {

Propagator::Propagator(const Layout& layout) : layout_(layout), failures_(layout.houses().size(), 1) {}

bool Propagator::settle(Candidates& candidates) {
    const auto settles = [&](const Cage& cage) { return settleCage(cage, candidates); };
    for (changed_ = true; std::exchange(changed_, false);) {
        for (std::size_t house = 0; house < failures_.size(); ++house)
            if (!settleHouse(layout_.houses()[house].cells, candidates)) {
                ++failures_[house];
                return false;
            }
        if (!settleLoosePeers(candidates) || (!changed_ && !std::ranges::all_of(layout_.cages(), settles)))
            return false;
    }
    return true;
}

int Propagator::chooseCell(const Candidates& candidates) const {
    int best = noSlot;
    double bestUrgency = 0;
    for (int cell = 0; cell < std::ssize(candidates); ++cell) {
        if (isSettled(candidates[cell]))
            continue;
        double urgency = 0;
        for (const int house : layout_.housesOf(cell))
            urgency += failures_[house];
        urgency /= std::popcount(candidates[cell]) - 1;
        if (urgency > bestUrgency) {
            best = cell;
            bestUrgency = urgency;
        }
    }
    return best;
}

bool Propagator::settleHouse(const Cells& cells, Candidates& candidates) {
    Digits placed = 0;
    Digits once = 0;
    Digits twice = 0;
    for (const int cell : cells) {
        const Digits digits = candidates[cell];
        if (digits == 0 || (isSettled(digits) && (placed & digits)))
            return false;
        placed |= isSettled(digits) ? digits : 0;
        twice |= once & digits;
        once |= digits;
    }
    return once == layout_.shape().allDigits() && std::ranges::all_of(cells, [&](int cell) {
               if (isSettled(candidates[cell]))
                   return true;
               const Digits hidden = candidates[cell] & ~placed & ~twice;
               return isSettled(hidden) && narrow(candidates[cell], hidden ? hidden : ~placed);
           });
}

bool Propagator::settleLoosePeers(Candidates& candidates) {
    for (int cell = 0; cell < std::ssize(candidates); ++cell)
        for (const int peer : layout_.loosePeers(cell))
            if (isSettled(candidates[cell]) && !narrow(candidates[peer], ~candidates[cell]))
                return false;
    return true;
}

bool Propagator::settleCage(const Cage& cage, Candidates& candidates) {
    Digits open = 0;
    int cells = 0;
    int sum = cage.sum;
    int least = 0;
    int most = 0;
    for (const int cell : cage.cells) {
        const Digits digits = candidates[cell];
        least += lowest(digits);
        most += highest(digits);
        if (isSettled(digits)) {
            sum -= lowest(digits);
        } else {
            open |= digits;
            ++cells;
        }
    }
    if (cage.sum < least || cage.sum > most)
        return false;
    const Digits useful = digitsThatSum(open, cells, sum);
    return std::ranges::all_of(cage.cells, [&](int cell) {
        Digits& digits = candidates[cell];
        // The other cells can give or take only so much.
        const int top = std::min(highest(digits), lowest(digits) + cage.sum - least);
        const int bottom = std::max(lowest(digits), highest(digits) + cage.sum - most);
        return isSettled(digits) || narrow(digits, useful & (only(top + 1) - 1) & ~(only(bottom) - 1));
    });
}

bool Propagator::narrow(Digits& digits, Digits kept) {
    changed_ |= (digits & ~kept) != 0;
    digits &= kept;
    return digits != 0;
}

} // namespace puzzlebench::sudoku
