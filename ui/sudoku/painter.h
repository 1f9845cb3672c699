#pragma once

#include "solvers/sudoku/puzzle.h"
#include "ui/drawing/cell_grid.h"
#include "ui/drawing/painter.h"

namespace puzzlebench::sudoku {

class SudokuPainter : public PainterOf<Sudoku> {
public:
    using PainterOf::PainterOf;

    CellGrid grid() const;
    QSizeF size(const Scene& scene) const override;
    void paint(Canvas& canvas, const Scene& scene) const override;

private:
    void paintHighlights(Canvas& canvas, const Scene& scene) const;
    void paintCandidates(Canvas& canvas, const Board& board) const;
    void paintLines(Canvas& canvas) const;
    void paintLegend(Canvas& canvas, const Scene& scene) const;
};

} // namespace puzzlebench::sudoku
