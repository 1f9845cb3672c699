#pragma once

#include "solvers/puzzles/sudoku/model/cells.h"

namespace puzzlebench::sudoku {

struct ConstraintKind;

/// What a setter puts on the grid, as plain data: one thermometer, one dot, or a switch that is on.
struct Clue {
    const ConstraintKind* kind = nullptr;
    /// In the order that the kind gives a meaning to. A switch has none.
    Cells cells;
    std::optional<int> value;
    /// A quadruple's digits, a sum's weights, or a relation's pairs of digits.
    std::vector<int> numbers;

    bool operator==(const Clue&) const = default;
};

using Clues = std::vector<Clue>;

/// What the meaning of a clue may depend on.
struct ClueContext {
    ClueContext(const Shape& ofGrid, const Clues& all);

    /// Those of the kind whose first cell is this one.
    std::vector<const Clue*> cluesFrom(int cell, const ConstraintKind& kind) const;
    /// Whether a clue of the kind stands on just these two cells.
    bool hasBetween(int one, int other, const ConstraintKind& kind) const;

    Shape shape;
    const Clues& clues;
    /// The boxes, or the regions in their place, each in reading order. A grid may have none.
    std::vector<Cells> blocks;
    /// For each cell, a position in `blocks`, or -1.
    std::vector<int> blockOf;

private:
    std::vector<std::vector<const Clue*>> byFirstCell_;
};

} // namespace puzzlebench::sudoku
