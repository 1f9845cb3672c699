#pragma once

#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "ui/drawing/canvas.h"
#include "ui/puzzles/sudoku/drawing/mark_places.h"

namespace puzzlebench::sudoku {

/// What a player puts on the grid beside entries.
struct PlayerPicture {
    Canvas& canvas;
    const Sudoku& sudoku;
    const Geometry& geometry;
    const Annotations& annotations;

    /// A slanted band for each of the cell's colours, and their signs.
    void paintColours(int cell) const;
    /// They end short of the marks that they join.
    void paintLines() const;
    /// The pencil marks and corner marks of an empty cell.
    void paintMarks(int cell) const;
};

} // namespace puzzlebench::sudoku
