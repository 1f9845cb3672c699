#pragma once

#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "ui/drawing/canvas.h"
#include "ui/puzzles/sudoku/drawing/annotations.h"
#include "ui/puzzles/sudoku/drawing/geometry.h"

namespace puzzlebench::sudoku {

/// A grid with its digits and all of a sheet, layer upon layer.
class SheetPicture {
public:
    SheetPicture(Canvas& canvas, const Sudoku& sudoku, const Geometry& geometry, Board board, Sheet sheet)
        : canvas_(canvas),
          sudoku_(sudoku),
          geometry_(geometry),
          board_(std::move(board)),
          sheet_(std::move(sheet)) {}

    /// `run` is the step of a search, if one is being watched.
    void paint(const Step& run);

private:
    void paintFocus(const Step& run) const;
    void paintTints() const;
    void paintWarnings() const;
    void paintMarks() const;

    Canvas& canvas_;
    const Sudoku& sudoku_;
    const Geometry& geometry_;
    Board board_;
    Sheet sheet_;
};

/// Each origin differs in more than colour: bold, italic, plain, or ringed.
void paintDigit(Canvas& canvas, const QRectF& cell, const QString& symbol, Origin origin);

} // namespace puzzlebench::sudoku
