#include "solvers/puzzles/sudoku/formats/variants/writers.h"
#include "solvers/puzzles/sudoku/search/merged_conditions.h"

namespace puzzlebench::sudoku {

QStringList fieldsLostInConditions(const Sudoku& sudoku, const Sudoku& readBack) {
    QStringList lost = sudoku.fieldsDifferingFrom(readBack);
    if (lost.isEmpty() || lost.contains("alphabet"))
        return lost.isEmpty() ? lost : QStringList("alphabet");
    const auto summary = [](const Sudoku& puzzle) {
        const Conditions all = mergedConditions(puzzle.layout());
        Candidates allowed = puzzle.allowed();
        for (const auto& [cell, digits] : all.digits)
            allowed[cell] &= digits;
        std::vector<Cells> peers(allowed.size());
        for (int cell = 0; cell < std::ssize(peers); ++cell)
            peers[cell] = puzzle.layout().peers(cell);
        return std::tuple(allowed, peers, all.pairs, all.sums, all.sets, all.automata);
    };
    return summary(sudoku) == summary(readBack) ? QStringList() : lost;
}

} // namespace puzzlebench::sudoku
