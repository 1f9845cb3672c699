#pragma once

#include "ui/drawing/canvas.h"
#include "ui/puzzles/sudoku/drawing/annotations.h"
#include "ui/puzzles/sudoku/drawing/geometry.h"

namespace puzzlebench::sudoku {

/// The empty grid: its lines, and whatever a variant adds to them.
class VariantPicture {
public:
    VariantPicture(Canvas& canvas, const Layout& layout, const Geometry& geometry)
        : canvas_(canvas), layout_(layout), geometry_(geometry) {}

    /// What lies under the tints of cells, and what lies over them.
    void paintGround(const Sheet& sheet) const;
    void paintLines(const Sheet& sheet) const;

private:
    void paintRegions(const std::vector<int>& regions, bool labelled) const;
    void paintCage(const Cage& cage, const QString& sum, const QColor& colour) const;

    Canvas& canvas_;
    const Layout& layout_;
    const Geometry& geometry_;
};

/// The diagonals, windows and moves that apply, in two sentences at most.
QStringList switchNotes(const Variant& variant);
/// The same, and for regions and cages, for a reader who has only the page.
QStringList allNotes(const Variant& variant);

/// A tint that lets those under it show.
inline QColor veil(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace puzzlebench::sudoku
