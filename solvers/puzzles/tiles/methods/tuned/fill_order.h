#pragma once

#include "solvers/puzzles/tiles/model/grid.h"

namespace puzzlebench::tiles {

/// An order of filling that starts in a corner and keeps the filled cells a staircase. Sides are named as if
/// that corner were the top left one, so every cell comes after those above it and to its left.
///
/// The open edges then form one path, and a tile replaces two neighbours on it with two others: its left
/// and top edges become its bottom and right ones, in the same two places.
struct FillOrder {
    struct Stop {
        int cell = 0;
        /// Of its left edge on the path. That of its top edge is one more.
        int place = 0;
    };

    Side down = Bottom;
    Side across = Right;
    std::vector<Stop> stops;
    /// The most places that are in use at once, from the first to the last.
    int span = 0;
};

/// Line by line along the shorter side, as Grid::cellAt.
FillOrder lineOrder(const Grid& grid);

/// Growing squares from the corner.
FillOrder squareOrder(const Grid& grid);

/// From any corner: so many lines, and then the rest in short lines the other way.
FillOrder linesThenCrosswise(const Grid& grid, Side down, Side across, int lines);

/// From every corner: growing squares, and some lines one way followed by the rest the other way.
std::vector<FillOrder> otherCourses(const Grid& grid);

} // namespace puzzlebench::tiles
