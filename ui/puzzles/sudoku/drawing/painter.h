#pragma once

#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "ui/drawing/painter.h"
#include "ui/puzzles/sudoku/drawing/annotations.h"
#include "ui/puzzles/sudoku/drawing/geometry.h"

namespace puzzlebench::sudoku {

class SudokuPainter : public PainterOf<Sudoku> {
public:
    explicit SudokuPainter(const PuzzlePtr& sudoku);

    const Geometry& geometry(const Scene& scene) const;
    QSizeF size(const Scene& scene) const override;
    void paint(Canvas& canvas, const Scene& scene) const override;
    QRectF focusRect(const Scene& scene, int slot) const override;

private:
    Annotations annotationsOf(const Scene& scene) const;
    void paintCoordinates(Canvas& canvas, const Geometry& geometry) const;
    void paintFooter(Canvas& canvas, const Scene& scene) const;

    bool needsRing_;
    Geometry usual_;
    Geometry ringed_; ///< while a setter places clues outside the grid
    Geometry bare_;   ///< for thumbnails, which have no coordinates
};

} // namespace puzzlebench::sudoku
