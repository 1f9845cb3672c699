#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace puzzlebench::tiles {

/// A colour's place in the palette, from 1.
using Colour = std::uint8_t;
inline constexpr Colour anyColour = 0;

enum Side { Top, Right, Bottom, Left };
inline constexpr std::array sides{Top, Right, Bottom, Left};

constexpr Side opposite(Side side) {
    return sides[(side + 2) % 4];
}

using Edges = std::array<Colour, 4>;

/// After that many quarter turns clockwise.
constexpr Edges turned(const Edges& edges, int turns) {
    Edges result{};
    for (const Side side : sides)
        result[(side + turns) % 4] = edges[side];
    return result;
}

/// The cells of a board, numbered row by row.
///
/// Methods fill it in lines that run along its shorter side. That keeps the open border short, so mistakes
/// show early and there is little to remember.
struct Grid {
    static constexpr int longestSide = 32;
    static constexpr int mostCells = longestSide * longestSide;
    static constexpr int outside = -1;

    int rows = 0;
    int columns = 0;

    int cells() const { return rows * columns; }
    int innerEdges() const { return 2 * cells() - rows - columns; }
    int row(int cell) const { return cell / columns; }
    int column(int cell) const { return cell % columns; }

    int neighbour(int cell, Side side) const {
        const int toRow = row(cell) + std::array{-1, 0, 1, 0}[side];
        const int toColumn = column(cell) + std::array{0, 1, 0, -1}[side];
        const bool inside = toRow >= 0 && toRow < rows && toColumn >= 0 && toColumn < columns;
        return inside ? toRow * columns + toColumn : outside;
    }

    bool isInner(int cell, Side side) const { return neighbour(cell, side) != outside; }
    /// An inner edge's number, which is the same from both sides, and below twice the cells.
    int edgeNumber(int cell, Side side) const { return 2 * std::min(cell, neighbour(cell, side)) + side % 2; }
    bool isInFrame(int cell) const {
        return row(cell) == 0 || row(cell) == rows - 1 || column(cell) == 0 || column(cell) == columns - 1;
    }

    /// The fewest quarter turns that map the board onto itself.
    int leastTurn() const { return rows == columns ? 1 : 2; }
    /// Where a cell goes when the board is turned clockwise, by a multiple of leastTurn().
    int turnedCell(int cell, int turns) const {
        if (turns % 2 == 1)
            cell = column(cell) * columns + columns - 1 - row(cell);
        return turns >= 2 ? cells() - 1 - cell : cell;
    }

    bool linesAreRows() const { return columns <= rows; }
    int lineLength() const { return linesAreRows() ? columns : rows; }
    Side towardsNextCell() const { return linesAreRows() ? Right : Bottom; }
    Side towardsNextLine() const { return linesAreRows() ? Bottom : Right; }
    /// The cell that is filled after this many others.
    int cellAt(int position) const {
        return linesAreRows() ? position : position % rows * columns + position / rows;
    }
    int positionOf(int cell) const { return linesAreRows() ? cell : column(cell) * rows + row(cell); }
    /// The position where the second half begins: at the start of a line.
    int halfway() const { return cells() / lineLength() / 2 * lineLength(); }
};

} // namespace puzzlebench::tiles
