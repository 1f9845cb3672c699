#pragma once

#include "solvers/puzzles/sudoku/model/clue.h"
#include "solvers/puzzles/sudoku/model/graphic.h"
#include "ui/drawing/canvas.h"
#include "ui/puzzles/sudoku/drawing/geometry.h"

namespace puzzlebench::sudoku {

/// Draws the pictures of clues, and a setter's own drawings, in colours that suit the theme.
class GraphicPainter {
public:
    /// From the bottom up. The grid's lines lie over the first two.
    enum class Layer { Ground, Lines, Borders, Markers };

    GraphicPainter(Canvas& canvas, const Geometry& geometry) : canvas_(canvas), geometry_(geometry) {}

    static Layer layerOf(const Graphic& graphic);
    void paint(const Graphic& graphic) const;
    void paint(const Graphics& graphics, Layer layer) const;
    /// A glow under a clue, which shows which one is meant.
    void paintHalo(const Shape& shape, const Clue& clue, const QColor& colour) const;
    /// As on paper, where lines cannot be told apart by their colour.
    bool isGrey() const { return canvas_.theme().accent.saturation() == 0; }

private:
    QColor adapted(Colour colour) const;
    void paintLine(const Graphic& graphic, const QColor& colour) const;
    void paintShape(const Graphic& graphic) const;
    void paintCage(const Graphic& graphic) const;

    Canvas& canvas_;
    const Geometry& geometry_;
};

/// Whether any of the graphics lies outside the grid.
bool needsRing(const Shape& shape, const Graphics& graphics);

} // namespace puzzlebench::sudoku
