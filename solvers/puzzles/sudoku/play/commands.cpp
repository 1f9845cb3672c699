#include "solvers/puzzles/sudoku/play/commands.h"

#include "solvers/puzzles/sudoku/play/estimation.h"
#include "solvers/puzzles/sudoku/play/setting.h"

namespace puzzlebench::sudoku {
namespace {

Command::Result printCandidates(const Puzzle& puzzle, const QJsonObject& /*options*/, RunControl& control) {
    const auto& sudoku = static_cast<const Sudoku&>(puzzle);
    const Candidates possible = trueCandidates(sudoku, 1, control).possible;
    const QJsonArray rows = sudoku.setsToRows(possible);
    const QString words =
        possible.front() == 0 ? "none" : QJsonValue(rows).toVariant().toStringList().join(' ');
    return {{words}, {{"answer", words}, {"candidates", rows}}, sudoku.caveat()};
}

} // namespace

std::vector<Command> setterCommands() {
    return {{"candidates", "print the digits that each cell has in some solution", printCandidates},
            estimateCommand([](const Puzzle& puzzle, RunControl& control) {
                return estimateSolutions(static_cast<const Sudoku&>(puzzle), control);
            })};
}

} // namespace puzzlebench::sudoku
