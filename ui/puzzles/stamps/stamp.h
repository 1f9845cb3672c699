#pragma once

#include "solvers/puzzles/stamps/puzzle.h"
#include "ui/drawing/canvas.h"

#include <QPainterPath>

namespace puzzlebench::stamps {

/// All that decides how one cell looks.
struct Face {
    Cell what = Cell::Stamp;
    Value mark = Unmarked;
    /// Counting from 1; 0 leaves the stamp without a picture.
    int number = 0;
    QString animal;
    /// The ink of an unmarked stamp. Left out, it is grey, so that marks stand out.
    QColor tint;
};

/// Draws stamps of one size, with as much detail as will show.
class StampBrush {
public:
    /// `piece` is the colour of stamps that hold together.
    StampBrush(Canvas& canvas, double side, const QColor& piece);

    void paint(const QRectF& rect, const Face& face) const;

private:
    QColor fillOf(const Face& face) const;
    void paintPicture(const QRectF& panel, const Face& face, const QColor& fill) const;
    void paintSign(const QRectF& panel, Value mark) const;
    void paintStar(const QRectF& rect) const;

    Canvas& canvas_;
    const Theme& theme_;
    double side_;
    QColor piece_;
    QColor paper_;
    QPainterPath outline_; ///< empty where the perforation would be too fine to see
};

} // namespace puzzlebench::stamps
