#pragma once

#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "ui/puzzles/sudoku/drawing/annotations.h"
#include "ui/puzzles/sudoku/drawing/graphic_painter.h"

namespace puzzlebench::sudoku {

/// The empty grid: its lines, its clues and the setter's drawings.
class ConstraintPicture {
public:
    ConstraintPicture(Canvas& canvas, const Sudoku& sudoku, const Geometry& geometry);

    /// What lies under the tints of cells, and what lies over them.
    void paintGround(const Annotations& annotations) const;
    void paintLines(const Annotations& annotations) const;

private:
    void drawLines(const Annotations& annotations) const;
    void paintHalos(const Annotations& annotations) const;
    void paintRegions(const std::vector<int>& regions, bool labelled) const;
    void paintLetters() const;

    Canvas& canvas_;
    const Sudoku& sudoku_;
    const Layout& layout_;
    const Geometry& geometry_;
    GraphicPainter painter_;
    Graphics graphics_;
};

/// The setter's drawings, and then the pictures of the clues.
Graphics allGraphics(const Sudoku& sudoku);

/// The rules of the switches that are on, as sentences.
QStringList switchNotes(const Layout& layout);
/// The same, and those of the drawn clues, for a reader who has only the page.
QStringList allNotes(const Layout& layout);

} // namespace puzzlebench::sudoku
