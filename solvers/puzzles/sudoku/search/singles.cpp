// Search with propagation. The state is one set of candidates for each cell, copied at every guess.

#include "solvers/puzzles/sudoku/search/methods.h"
#include "solvers/puzzles/sudoku/search/propagation.h"

namespace puzzlebench::sudoku {
namespace {

class SinglesSearch {
public:
    SinglesSearch(const Layout& layout, Monitor& monitor) : monitor_(monitor), propagator_(layout) {}

    void start(Candidates candidates) {
        if (propagator_.settle(candidates))
            search(candidates);
    }

private:
    void search(const Candidates& candidates) {
        const Cells shown = showForced(candidates);
        if (const int cell = propagator_.chooseCell(candidates); cell == noSlot)
            monitor_.solution();
        else
            guess(candidates, cell);
        for (const int cell : shown)
            monitor_.set(cell, 0);
    }

    void guess(const Candidates& candidates, int cell) {
        Branching branching(monitor_, std::popcount(candidates[cell]));
        for (Digits untried = candidates[cell]; untried; untried &= untried - 1) {
            branching.next();
            monitor_.work(std::ssize(candidates));
            monitor_.set(cell, slotValue(lowest(untried), Origin::Guess));
            if (Candidates after = candidates; propagator_.settleWith(after, cell, only(lowest(untried))))
                search(after);
        }
        monitor_.set(cell, 0);
    }

    Cells showForced(const Candidates& candidates) {
        Cells cells;
        for (int cell = 0; cell < std::ssize(candidates); ++cell)
            if (monitor_.board()[cell] == 0 && isSettled(candidates[cell])) {
                monitor_.set(cell, slotValue(lowest(candidates[cell]), Origin::Forced));
                cells.push_back(cell);
            }
        return cells;
    }

    Monitor& monitor_;
    Propagator propagator_;
};

} // namespace

void propagateSingles(const Sudoku& sudoku, Monitor& monitor) {
    SinglesSearch(sudoku.layout(), monitor).start(sudoku.allowed());
}

} // namespace puzzlebench::sudoku
