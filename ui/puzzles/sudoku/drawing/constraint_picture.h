#pragma once

#include "ui/drawing/canvas.h"
#include "ui/puzzles/sudoku/drawing/annotations.h"
#include "ui/puzzles/sudoku/drawing/geometry.h"

namespace puzzlebench::sudoku {

/// The empty grid: its lines, and whatever the constraints add to them.
class ConstraintPicture {
public:
    ConstraintPicture(Canvas& canvas, const Layout& layout, const Geometry& geometry);

    /// What lies under the tints of cells, and what lies over them.
    void paintGround(const Annotations& annotations) const;
    void paintLines(const Annotations& annotations) const;

private:
    void paintRegions(const std::vector<int>& regions, bool labelled) const;
    void paintLine(const Graphic& graphic) const;
    void paintOutline(const Graphic& graphic, const QColor& colour) const;

    Canvas& canvas_;
    const Layout& layout_;
    const Geometry& geometry_;
    std::vector<Graphic> graphics_;
};

/// The rules of the switches that are on, as sentences.
QStringList switchNotes(const Layout& layout);
/// The same, and those of the drawn constraints, for a reader who has only the page.
QStringList allNotes(const Layout& layout);

/// A tint that lets those under it show.
inline QColor veil(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace puzzlebench::sudoku
