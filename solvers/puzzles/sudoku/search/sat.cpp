#include "solvers/puzzles/sudoku/search/clauses.h"
#include "solvers/puzzles/sudoku/search/methods.h"

namespace puzzlebench::sudoku {

void solveClauses(const Sudoku& sudoku, Monitor& monitor) {
    Clauses clauses(sudoku.layout(), sudoku.allowed(), monitor);
    while (const auto solution = clauses.next())
        showSolution(sudoku, *solution, monitor);
}

} // namespace puzzlebench::sudoku
