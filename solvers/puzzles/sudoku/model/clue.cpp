#include "solvers/puzzles/sudoku/model/clue.h"

#include "solvers/puzzles/sudoku/model/constraint_kind.h"

#include <algorithm>

namespace puzzlebench::sudoku {

ClueContext::ClueContext(const Shape& ofGrid, const Clues& all)
    : shape(ofGrid), clues(all), blockOf(shape.cells(), -1), byFirstCell_(shape.cells()) {
    const bool isJigsaw = std::ranges::any_of(clues, &ConstraintKind::replacesBoxes, &Clue::kind);
    for (const Clue& clue : clues) {
        if (!clue.cells.empty())
            byFirstCell_[clue.cells.front()].push_back(&clue);
        if (isJigsaw ? clue.kind->replacesBoxes() : clue.kind->standsForBox && !shape.hasBoxes())
            blocks.push_back(clue.cells);
    }
    if (shape.hasBoxes() && !isJigsaw) {
        blocks.resize(shape.size());
        for (int cell = 0; cell < shape.cells(); ++cell)
            blocks[shape.box(cell)].push_back(cell);
    }
    for (int block = 0; block < std::ssize(blocks); ++block)
        for (const int cell : blocks[block])
            blockOf[cell] = block;
}

std::vector<const Clue*> ClueContext::cluesFrom(int cell, const ConstraintKind& kind) const {
    std::vector<const Clue*> found = byFirstCell_[cell];
    std::erase_if(found, [&](const Clue* clue) { return clue->kind != &kind; });
    return found;
}

bool ClueContext::hasBetween(int one, int other, const ConstraintKind& kind) const {
    const auto leads = [&](int from, int to) {
        return std::ranges::any_of(byFirstCell_[from], [&](const Clue* clue) {
            return clue->kind == &kind && clue->cells.back() == to;
        });
    };
    return leads(one, other) || leads(other, one);
}

} // namespace puzzlebench::sudoku
