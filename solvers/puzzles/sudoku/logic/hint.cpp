#include "solvers/puzzles/sudoku/logic/hint.h"

#include "solvers/puzzles/sudoku/logic/planning.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku::logic {
namespace {

/// What the givens, the entries and the marks leave to each cell.
Candidates playersView(const Sudoku& sudoku, const std::vector<int>& entries, const Candidates& marks) {
    Candidates view = sudoku.allowed();
    for (int cell = 0; cell < std::ssize(view); ++cell) {
        if (sudoku.givens()[cell] != 0)
            continue;
        if (!entries.empty() && entries[cell] != 0)
            view[cell] &= only(entries[cell]);
        else if (!marks.empty() && marks[cell] != 0 && !isSingle(view[cell]))
            view[cell] &= marks[cell];
    }
    return view;
}

} // namespace

Position positionOf(const Sudoku& sudoku, const std::vector<int>& entries, const Candidates& marks,
                    bool unique) {
    const Candidates view = playersView(sudoku, entries, marks);
    Position position(sudoku.layout(), sudoku.allowed(), unique);
    for (int cell = 0; cell < std::ssize(view); ++cell) {
        if (!entries.empty() && entries[cell] != 0)
            position.place(cell, entries[cell]);
        position.keep(cell, view[cell]);
    }
    return position;
}

Hint hintFor(const Sudoku& sudoku, const std::vector<int>& entries, const Candidates& marks,
             RunControl& control, const TechniqueSet& repertoire) {
    using enum Hint::Verdict;
    const std::vector<Solution> solutions = findSolutions(sudoku.layout(), sudoku.allowed(), 2, control);
    const bool unique = solutions.size() == 1;
    const Candidates view = playersView(sudoku, entries, marks);
    const Position position = positionOf(sudoku, entries, marks, unique);
    Cells wrongCells;
    for (int cell = 0; unique && cell < std::ssize(view); ++cell)
        if (!(view[cell] & only(solutions.front()[cell])))
            wrongCells.push_back(cell);

    Hint hint{.candidates = position.candidates(), .wrongCells = std::move(wrongCells)};
    if (solutions.empty())
        hint.verdict = NoSolution;
    else if (unique ? !hint.wrongCells.empty() : findSolutions(sudoku.layout(), view, 1, control).empty())
        hint.verdict = Mistake;
    else if (position.blanks() == 0)
        hint.verdict = Solved;
    else if (std::vector<Deduction> steps = Planner(position, control).nextSteps(0, repertoire);
             !steps.empty())
        hint.deduction = std::move(steps.front());
    else if (unique)
        hint.deduction = searchStep(position, solutions.front());
    else
        hint.verdict = Ambiguous;
    return hint;
}

} // namespace puzzlebench::sudoku::logic
