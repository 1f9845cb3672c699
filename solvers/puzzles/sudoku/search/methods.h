#pragma once

#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "solvers/puzzles/sudoku/search/solutions.h"

namespace puzzlebench::sudoku {

extern const char* const fewestInWords;
extern const char* const naiveInWords;

void fillFewestFirst(const Sudoku& sudoku, Monitor& monitor);
void fillInReadingOrder(const Sudoku& sudoku, Monitor& monitor);
void propagateSingles(const Sudoku& sudoku, Monitor& monitor);
/// For plain 9 × 9 grids only.
void solveTuned(const Sudoku& sudoku, Monitor& monitor);
void solveCombined(const Sudoku& sudoku, Monitor& monitor);
void solveClauses(const Sudoku& sudoku, Monitor& monitor);

/// Puts a solution on the board and reports it, for a method that cannot tell guesses from forced digits.
inline void showSolution(const Sudoku& sudoku, const Solution& solution, Monitor& monitor) {
    for (int cell = 0; cell < std::ssize(solution); ++cell)
        if (sudoku.givens()[cell] == 0)
            monitor.set(cell, slotValue(solution[cell], Origin::Forced));
    monitor.solution();
}

} // namespace puzzlebench::sudoku
