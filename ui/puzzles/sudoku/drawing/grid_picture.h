#pragma once

#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "ui/puzzles/sudoku/drawing/player_picture.h"

namespace puzzlebench::sudoku {

/// A grid with its digits and all its annotations, layer upon layer.
class GridPicture {
public:
    GridPicture(Canvas& canvas, const Sudoku& sudoku, const Geometry& geometry, Board board,
                Annotations annotations)
        : canvas_(canvas),
          sudoku_(sudoku),
          geometry_(geometry),
          board_(std::move(board)),
          annotations_(std::move(annotations)) {}

    /// `run` is the step of a search, if one is being watched.
    void paint(const Step& run);

private:
    void paintFocus(const Step& run) const;
    void paintTints() const;
    void paintWarnings() const;
    PlayerPicture player() const { return {canvas_, sudoku_, geometry_, annotations_}; }

    Canvas& canvas_;
    const Sudoku& sudoku_;
    const Geometry& geometry_;
    Board board_;
    Annotations annotations_;
};

/// Each origin differs in more than colour: bold, italic, plain, or ringed.
void paintDigit(Canvas& canvas, const QRectF& cell, const QString& symbol, Origin origin);

} // namespace puzzlebench::sudoku
