#include "solvers/puzzles/sudoku/play/status.h"

#include "solvers/puzzles/sudoku/logic/wording.h"

namespace puzzlebench::sudoku {

PuzzleStatus statusOf(const Sudoku& sudoku, RunControl& control, logic::Rating ceiling) {
    PuzzleStatus status{logic::assess(sudoku.layout(), sudoku.allowed(), control, ceiling)};
    if (!status.difficulty) {
        status.summary = status.solutions.empty() ? Tr::tr("No solution") : Tr::tr("Several solutions");
        return status;
    }
    const logic::Rating rating = status.difficulty->rating;
    status.isPastCeiling = rating > ceiling;
    status.summary = QString("%1 · %2").arg(Tr::tr(logic::levelOf(rating).title),
                                            status.isPastCeiling
                                                ? Tr::tr("at least %1").arg(logic::ratingText(ceiling + 1))
                                                : logic::ratingText(rating));
    return status;
}

} // namespace puzzlebench::sudoku
