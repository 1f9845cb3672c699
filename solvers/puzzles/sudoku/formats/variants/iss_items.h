#pragma once

#include "solvers/puzzles/sudoku/constraints/kinds.h"

#include <array>

namespace puzzlebench::sudoku {

/// A type of item in a string of the Interactive Sudoku Solver that holds clues of one kind.
struct IssItem {
    /// What follows the type.
    enum class Form {
        Nothing,
        CellsAlone,
        ValueAndCells,
        /// The clue stands on every edge among the cells.
        Edges,
        /// A row or a column, and a value for each of its ends.
        BothEnds,
    };

    const char* name;
    const ConstraintKind* kind;
    Form form;
    /// Of a clue on an edge.
    std::optional<int> value;
};

inline constexpr auto issItems = [] {
    using enum IssItem::Form;
    return std::to_array<IssItem>({
        {"AntiKnight", &antiKnight, Nothing},
        {"AntiKing", &antiKing, Nothing},
        {"StrictXV", &negativeXv, Nothing},
        {"Thermo", &thermometers, CellsAlone},
        {"Renban", &renbanLines, CellsAlone},
        {"Palindrome", &palindromes, CellsAlone},
        {"Between", &betweenLines, CellsAlone},
        {"Zipper", &zippers, CellsAlone},
        {"DoubleArrow", &doubleArrows, CellsAlone},
        {"Entropic", &entropicLines, CellsAlone},
        {"RegionSumLine", &regionSumLines, CellsAlone},
        {"AllDifferent", &extraRegions, CellsAlone},
        {"Arrow", &arrows, CellsAlone},
        {"Cage", &killerCages, ValueAndCells},
        {"Whisper", &whispers, ValueAndCells},
        {"Modular", &modularLines, ValueAndCells},
        {"Lockout", &lockoutLines, ValueAndCells},
        {"SameValues", &sameValues, ValueAndCells},
        {"WhiteDot", &whiteDots, Edges, 1},
        {"BlackDot", &blackDots, Edges, 2},
        {"X", &xvMarks, Edges, 10},
        {"V", &xvMarks, Edges, 5},
        {"GreaterThan", &greaterThan, Edges},
        {"XSum", &xSums, BothEnds},
        {"Skyscraper", &skyscrapers, BothEnds},
        {"NumberedRoom", &numberedRooms, BothEnds},
    });
}();

/// A relation's key has six entries of its truth table in each of these, the lowest bit first.
inline constexpr QStringView issKeySymbols =
    u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Rows and columns are one figure in base 17.
inline QString issCellName(const Shape& shape, int cell) {
    return 'R' + QString::number(shape.row(cell) + 1, 17) + 'C' + QString::number(shape.column(cell) + 1, 17);
}

/// The diagonal that a little killer means by the cell where it enters the grid.
inline Cells issDiagonal(const Shape& shape, int cell) {
    const int row = shape.row(cell);
    const int column = shape.column(cell);
    if (column == 0)
        return rayFrom(shape, row, column, 1, 1);
    if (row == 0)
        return rayFrom(shape, row, column, 1, -1);
    return rayFrom(shape, row, column, -1, column == shape.size() - 1 ? -1 : 1);
}

} // namespace puzzlebench::sudoku
