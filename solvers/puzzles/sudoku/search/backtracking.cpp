// The two textbook methods. They differ only in which empty cell they fill next.

#include "solvers/puzzles/sudoku/search/methods.h"

namespace puzzlebench::sudoku {

const char* const fewestInWords = Tr::noop("to fill the grid:\n"
                                           "  if it is full, count a solution\n"
                                           "  first cell with fewest candidates:\n"
                                           "    no candidate: a dead end, go back\n"
                                           "    one: write it, and fill the rest\n"
                                           "    more: try each, and fill the rest\n"
                                           "    take the digit out again");

const char* const naiveInWords = Tr::noop("to fill the grid:\n"
                                          "  if it is full, count a solution\n"
                                          "  at the first empty cell:\n"
                                          "    no candidate: a dead end, go back\n"
                                          "    one: write it, and fill the rest\n"
                                          "    more: try each, and fill the rest\n"
                                          "    take the digit out again");

namespace {

constexpr Phrase clash{StepKind::DeadEnd, Tr::noop("Two givens clash, so there is nothing to search."), 1};
constexpr Phrase noCandidate{StepKind::DeadEnd, Tr::noop("{1:cell} has no candidate left: a dead end."), 4};
constexpr Phrase forced{StepKind::Forced, Tr::noop("{1:cell} has one candidate, so it must be {2:digit}."),
                        5};
constexpr Phrase guessFewest{StepKind::Guess,
                             Tr::noop("{1:cell} has the fewest candidates: {3:digits}. Try {2:digit}."), 6};
constexpr Phrase guessFirst{StepKind::Guess,
                            Tr::noop("{1:cell} is the first empty cell. Of {3:digits}, try {2:digit}."), 6};
constexpr Phrase guessAgain{StepKind::Guess,
                            Tr::noop("Backtrack to {1:cell}: of {3:digits}, try {2:digit} next."), 6};
constexpr Phrase takeBack{StepKind::Undo, Tr::noop("Take the {2:digit} out of {1:cell}."), 7};
constexpr Phrase gridFull{StepKind::Solution, Tr::noop("Every cell is filled: a solution."), 2};

enum class CellOrder { FewestCandidates, Reading };

class Backtracker {
public:
    Backtracker(const Sudoku& sudoku, Monitor& monitor, CellOrder order)
        : monitor_(monitor),
          allowed_(sudoku.allowed()),
          unused_(sudoku.layout(), monitor.board()),
          order_(order) {}

    void search() {
        const int cell = chooseCell();
        if (cell == noSlot) {
            monitor_.solution(gridFull);
            return;
        }
        const Digits candidates = candidatesOf(cell);
        if (candidates == 0)
            monitor_.step(noCandidate, cell, {cell});

        const Value rejected = Value{allowed_[cell] & ~candidates} << 1; // bit n for the digit n
        Branching branching(monitor_, countOf(candidates));
        for (Digits untried = candidates; untried; untried &= untried - 1) {
            const int digit = lowest(untried);
            branching.next();
            unused_.take(cell, digit);
            monitor_.set(cell, slotValue(digit, branching.guessing() ? Origin::Guess : Origin::Forced));
            monitor_.step(reasonFor(branching), cell, {cell, digit, candidates, 0, rejected});

            search();

            unused_.giveBack(cell, digit);
            monitor_.set(cell, 0);
            monitor_.step(takeBack, cell, {cell, digit});
        }
    }

private:
    Digits candidatesOf(int cell) const { return unused_.candidates(cell) & allowed_[cell]; }

    int chooseCell() const {
        const Board& board = monitor_.board();
        int best = noSlot;
        int fewest = Shape::largestSize + 1;
        for (int cell = 0; cell < std::ssize(allowed_) && fewest > 0; ++cell) {
            if (board[cell] != 0)
                continue;
            if (order_ == CellOrder::Reading)
                return cell;
            monitor_.work(); // a large constraint makes each cell slow
            if (const int candidates = countOf(candidatesOf(cell)); candidates < fewest) {
                best = cell;
                fewest = candidates;
            }
        }
        return best;
    }

    const Phrase& reasonFor(const Branching& branching) const {
        if (!branching.guessing())
            return forced;
        if (branching.retrying())
            return guessAgain;
        return order_ == CellOrder::Reading ? guessFirst : guessFewest;
    }

    Monitor& monitor_;
    const Candidates& allowed_;
    UnusedDigits unused_;
    CellOrder order_;
};

void backtrack(const Sudoku& sudoku, Monitor& monitor, CellOrder order) {
    if (sudoku.givensClash())
        monitor.step(clash);
    else
        Backtracker(sudoku, monitor, order).search();
}

} // namespace

void fillFewestFirst(const Sudoku& sudoku, Monitor& monitor) {
    backtrack(sudoku, monitor, CellOrder::FewestCandidates);
}

void fillInReadingOrder(const Sudoku& sudoku, Monitor& monitor) {
    backtrack(sudoku, monitor, CellOrder::Reading);
}

} // namespace puzzlebench::sudoku
