#include "solvers/puzzles/sudoku/play/status.h"

#include "solvers/puzzles/sudoku/logic/wording.h"

namespace puzzlebench::sudoku {

PuzzleStatus statusOf(const Sudoku& sudoku, RunControl& control) {
    PuzzleStatus status{logic::assess(sudoku.layout(), sudoku.allowed(), control)};
    if (!status.difficulty) {
        status.summary = status.solutions.empty() ? Tr::tr("No solution") : Tr::tr("Several solutions");
        return status;
    }
    const logic::Rating rating = status.difficulty->rating;
    status.summary = QString("%1 · %2").arg(Tr::tr(logic::levelOf(rating).title), logic::ratingText(rating));
    return status;
}

} // namespace puzzlebench::sudoku
