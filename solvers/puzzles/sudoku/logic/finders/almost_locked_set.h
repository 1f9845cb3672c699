#pragma once

#include "solvers/puzzles/sudoku/logic/finders/cell_set.h"

#include <optional>

namespace puzzlebench::sudoku::logic {

class TechniqueFinder;

/// Some cells of a house with one candidate more than cells. Without any one of its digits, it holds all the
/// others.
struct AlmostLocked {
    CellSet cells;
    int count = 0;
    Digits digits = 0;
    int house = 0;
    /// For each of the digits, rising, the cells that lose it where the set holds it.
    std::vector<CellSet> victims;
    CellSet allVictims;

    const CellSet& victimsOf(int digit) const { return victims[countOf(digits & (only(digit) - 1))]; }
};

/// The smaller first. With `near`, only those of the houses that hold one of these cells.
std::vector<AlmostLocked> almostLockedSets(const TechniqueFinder& finder, int smallest, int largest,
                                           const std::optional<CellSet>& near = {});

/// The sets, and each with one more cell from another house that brings one more digit. That cell sees all
/// the set's places for the rest of its own, so the larger set too can hold no digit twice.
std::vector<AlmostLocked> withBentSets(const TechniqueFinder& finder, std::vector<AlmostLocked> sets);

/// Large grids have too many large sets to combine them all.
inline int largestSetFor(int gridSize) {
    return gridSize <= 9 ? gridSize - 1 : 4;
}

/// The digits whose places in one set all see those in the other, so that at most one set holds each.
Digits joiningDigits(const TechniqueFinder& finder, const AlmostLocked& one, const AlmostLocked& other);

} // namespace puzzlebench::sudoku::logic
