#include "solvers/puzzles/sudoku/play/setting.h"

#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "solvers/puzzles/sudoku/search/solutions.h"

namespace puzzlebench::sudoku {

Cells redundantGivens(const Sudoku& sudoku, RunControl& control) {
    const Shape& shape = sudoku.shape();
    const Candidates marked = sudoku.isPencilMarkGrid()
                                  ? sudoku.readSets(Fields(sudoku.draft()), "candidates")
                                  : Candidates(shape.cells(), shape.allDigits());
    Cells redundant;
    for (int cell = 0; cell < shape.cells(); ++cell) {
        if (sudoku.givens()[cell] == 0)
            continue;
        Candidates otherwise = sudoku.allowed();
        otherwise[cell] = marked[cell] & ~only(sudoku.givens()[cell]);
        if (findSolutions(sudoku.layout(), otherwise, 1, control).empty())
            redundant.push_back(cell);
        control.setShare(cell + 1, shape.cells());
    }
    return redundant;
}

Candidates possibleDigits(const Sudoku& sudoku, RunControl& control) {
    Candidates possible(sudoku.shape().cells());
    Candidates open = sudoku.allowed();
    for (int cell = 0; cell < std::ssize(open); ++cell) {
        // Each solution also answers for a digit of every other cell.
        while (const Digits untried = open[cell] & ~possible[cell]) {
            Candidates trial = open;
            trial[cell] = untried;
            const std::vector<Solution> found = findSolutions(sudoku.layout(), trial, 1, control);
            if (found.empty())
                open[cell] = possible[cell];
            for (int other = 0; other < std::ssize(open) && !found.empty(); ++other)
                possible[other] |= only(found.front()[other]);
        }
        control.setShare(cell + 1, std::ssize(open));
    }
    return possible;
}

std::vector<bool> Sudoku::differingSlots(RunControl& control) const {
    std::vector<bool> differs;
    for (const Digits digits : possibleDigits(*this, control))
        differs.push_back(std::popcount(digits) > 1);
    return differs;
}

} // namespace puzzlebench::sudoku
