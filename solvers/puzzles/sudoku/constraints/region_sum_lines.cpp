#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

namespace puzzlebench::sudoku {
namespace {

std::vector<Cells> segmentsOf(const Clue& clue, const ClueContext& grid) {
    Cells path = clue.cells;
    const bool closed = path.size() > 2 && path.front() == path.back();
    path.resize(path.size() - (closed ? 1 : 0));
    std::erase_if(path, [&](int cell) { return grid.blockOf[cell] < 0; });
    std::vector<Cells> segments;
    for (const int cell : path) {
        if (segments.empty() || grid.blockOf[segments.back().back()] != grid.blockOf[cell])
            segments.emplace_back();
        segments.back().push_back(cell);
    }
    if (closed && segments.size() > 1 && grid.blockOf[path.front()] == grid.blockOf[path.back()]) {
        segments.front().insert(segments.front().end(), segments.back().begin(), segments.back().end());
        segments.pop_back();
    }
    return segments;
}

} // namespace

constinit const ConstraintKind regionSumLines{
    .id = "region-sum-line",
    .title = Tr::noop("region sum lines"),
    .noun = Tr::noop("region sum line"),
    .sentence = Tr::noop("Box borders cut a region sum line into pieces that all have the same sum."),
    .synonyms = Tr::noop("blue equal"),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .state = [](Conditions& rule, const Clue& clue,
                const ClueContext& grid) { stateEqualSums(rule, segmentsOf(clue, grid)); },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return {lineThrough(shape, clue.cells, 0xFF6FD8FF, 0.16)};
    },
    .letter = 'B',
    .explain = explainBySum,
};

} // namespace puzzlebench::sudoku
