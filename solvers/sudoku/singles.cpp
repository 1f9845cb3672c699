// Search with propagation. The state is one set of candidates for each cell, copied at every guess.
// Invariant after settle(): no cell's only candidate is open to another cell of its houses, and no digit has
// just one place in a house without standing there alone.

#include "solvers/sudoku/methods.h"

namespace puzzlebench::sudoku {
namespace {

using Candidates = std::vector<Digits>;

class Propagator {
public:
    Propagator(const Sudoku& sudoku, Monitor& monitor)
        : shape_(sudoku.shape()),
          monitor_(monitor),
          houses_(3 * shape_.size()),
          failures_(houses_.size(), 1) {
        for (int cell = 0; cell < shape_.cells(); ++cell)
            for (const int house : housesOf_.emplace_back(shape_.housesOf(cell)))
                houses_[house].push_back(cell);
    }

    void search(Candidates candidates) {
        monitor_.work(shape_.cells());
        if (!settle(candidates))
            return;
        const std::vector<int> shown = showForced(candidates);
        if (const int cell = chooseCell(candidates); cell == noSlot)
            monitor_.solution();
        else
            guess(candidates, cell);
        for (const int cell : shown)
            monitor_.set(cell, 0);
    }

private:
    void guess(Candidates& candidates, int cell) {
        Branching branching(monitor_, std::popcount(candidates[cell]));
        for (Digits untried = candidates[cell]; untried; untried &= untried - 1) {
            branching.next();
            candidates[cell] = only(lowest(untried));
            monitor_.set(cell, slotValue(lowest(untried), Origin::Guess));
            search(candidates);
        }
        monitor_.set(cell, 0);
    }

    /// False at a contradiction.
    bool settle(Candidates& candidates) {
        for (bool changed = true; std::exchange(changed, false);)
            for (std::size_t house = 0; house < houses_.size(); ++house)
                if (!settleHouse(houses_[house], candidates, changed)) {
                    ++failures_[house];
                    return false;
                }
        return true;
    }

    bool settleHouse(const std::vector<int>& cells, Candidates& candidates, bool& changed) const {
        Digits placed = 0;
        Digits once = 0;
        Digits twice = 0;
        for (const int cell : cells) {
            const Digits digits = candidates[cell];
            if (isSettled(digits) && (placed & digits))
                return false;
            placed |= isSettled(digits) ? digits : 0;
            twice |= once & digits;
            once |= digits;
        }
        if (once != shape_.allDigits())
            return false;
        for (const int cell : cells) {
            if (isSettled(candidates[cell]))
                continue;
            const Digits open = candidates[cell] & ~placed;
            const Digits hidden = open & ~twice;
            if (open == 0 || !isSettled(hidden))
                return false;
            const Digits narrowed = hidden ? hidden : open;
            changed |= narrowed != std::exchange(candidates[cell], narrowed);
        }
        return true;
    }

    /// Few candidates, in houses that have often failed: on large grids this finds the hard corner first.
    int chooseCell(const Candidates& candidates) const {
        int best = noSlot;
        double bestUrgency = 0;
        for (int cell = 0; cell < shape_.cells(); ++cell) {
            if (isSettled(candidates[cell]))
                continue;
            const auto [row, column, box] = housesOf_[cell];
            const double urgency =
                (failures_[row] + failures_[column] + failures_[box]) / (std::popcount(candidates[cell]) - 1);
            if (urgency > bestUrgency) {
                best = cell;
                bestUrgency = urgency;
            }
        }
        return best;
    }

    std::vector<int> showForced(const Candidates& candidates) {
        std::vector<int> cells;
        for (int cell = 0; cell < shape_.cells(); ++cell)
            if (monitor_.board()[cell] == 0 && isSettled(candidates[cell])) {
                monitor_.set(cell, slotValue(lowest(candidates[cell]), Origin::Forced));
                cells.push_back(cell);
            }
        return cells;
    }

    static bool isSettled(Digits digits) { return (digits & (digits - 1)) == 0; }

    Shape shape_;
    Monitor& monitor_;
    std::vector<std::vector<int>> houses_;
    std::vector<std::array<int, 3>> housesOf_;
    std::vector<double> failures_;
};

} // namespace

void propagateSingles(const Sudoku& sudoku, Monitor& monitor) {
    Candidates candidates;
    for (const int given : sudoku.givens())
        candidates.push_back(given ? only(given) : sudoku.shape().allDigits());
    Propagator(sudoku, monitor).search(candidates);
}

} // namespace puzzlebench::sudoku
