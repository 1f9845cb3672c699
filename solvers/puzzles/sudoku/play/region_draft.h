#pragma once

#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku {

/// The region of each cell, or Play::noRegion.
using RegionDraft = std::vector<int>;

RegionDraft boxesOf(const Shape& shape);
/// The puzzle's regions, or else its boxes.
RegionDraft regionsOf(const Layout& layout);
Cells cellsOf(const RegionDraft& draft, int region);
/// Whether the two divide the grid alike, whatever their letters.
bool divideAlike(const RegionDraft& one, const RegionDraft& other);

inline QChar regionLetter(int region) {
    return QChar('A' + region);
}

/// What keeps a draft from being a jigsaw's regions.
struct RegionFaults {
    /// Empty where the draft is well formed.
    QString message;
    /// Cut off from the larger part of their region.
    Cells strays;
};

RegionFaults faultsOf(const Shape& shape, const RegionDraft& draft);

} // namespace puzzlebench::sudoku
