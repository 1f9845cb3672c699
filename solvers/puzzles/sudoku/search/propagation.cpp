#include "solvers/puzzles/sudoku/search/propagation.h"

#include <algorithm>

namespace puzzlebench::sudoku {

Propagator::Propagator(const Layout& layout) : layout_(layout), failures_(layout.houses().size(), 1) {
    for (int cell = 0; cell < layout.shape().cells(); ++cell)
        if (!layout.loosePeers(cell).empty())
            withLoosePeers_.push_back(cell);
}

bool Propagator::settle(Candidates& candidates) {
    while (true) {
        Narrower narrower(candidates);
        for (std::size_t house = 0; house < failures_.size(); ++house)
            if (!settleHouse(layout_.houses()[house].cells, narrower)) {
                ++failures_[house];
                return false;
            }
        if (!settleLoosePeers(narrower))
            return false;
        if (narrower.changed())
            continue; // the constraints cost more, so they wait until the singles have run out
        for (const Constraint* constraint : layout_.valueConstraints())
            if (!constraint->narrow(narrower))
                return false;
        if (!narrower.changed())
            return true;
    }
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
        urgency /= countOf(candidates[cell]) - 1;
        if (urgency > bestUrgency) {
            best = cell;
            bestUrgency = urgency;
        }
    }
    return best;
}

bool Propagator::settleHouse(const Cells& cells, Narrower& candidates) const {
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
               return isSettled(hidden) && candidates.keep(cell, hidden ? hidden : ~placed);
           });
}

bool Propagator::settleLoosePeers(Narrower& candidates) const {
    for (const int cell : withLoosePeers_)
        if (const Digits digits = candidates[cell]; isSettled(digits))
            for (const int peer : layout_.loosePeers(cell))
                if (!candidates.keep(peer, ~digits))
                    return false;
    return true;
}

} // namespace puzzlebench::sudoku
