#pragma once

#include "ui/puzzles/sudoku/drawing/annotations.h"
#include "ui/puzzles/sudoku/drawing/geometry.h"

namespace puzzlebench::sudoku {

/// Where the small things in one cell go, so that none covers another:
///
///     1 2 3        1     2       On a grid with corner marks, the pencil marks close up in the middle.
///     4 5 6          457         A coloured cell has its signs along the bottom.
///     7 8 9        3
class MarkPlaces {
public:
    MarkPlaces(const Geometry& geometry, const Annotations& annotations, int cell);

    Digits marks() const { return marks_; }
    Digits corners() const { return corners_; }
    bool isClosedUp() const { return closedUp_; }
    /// Empty for a digit that has no place among corner marks.
    QRectF mark(int digit) const;
    QRectF corner(int digit) const;
    QRectF sign(int colour) const;
    /// The digit's pencil mark, or else its corner mark, or else the middle of the cell.
    QRectF anchor(int digit) const;
    /// The mark of either sort that shows at the point; 0 for none.
    int digitAt(QPointF point) const;

private:
    const Geometry& geometry_;
    int cell_;
    Digits marks_;
    Digits corners_;
    Digits colours_;
    bool closedUp_;
    QRectF room_;
};

} // namespace puzzlebench::sudoku
