#pragma once

#include "solvers/puzzles/pyramid/puzzle.h"
#include "ui/drawing/cell_grid.h"
#include "ui/drawing/painter.h"

namespace puzzlebench::pyramid {

/// The pyramid, and under it the tray of numbers, the formula, or a close-up of a few blocks.
class PyramidPainter : public PainterOf<Pyramid> {
public:
    using PainterOf::PainterOf;

    QRectF blockRect(Place place) const;
    /// noSlot beside the pyramid.
    int blockAt(QPointF point) const;
    /// A chip for each number. It has no cells where the pyramid is too large for pins.
    CellGrid tray() const;
    /// Whether the hook-length formula stands in the place of the tray.
    bool showsFormula(const Scene& scene) const;

    QSizeF size(const Scene& scene) const override;
    void paint(Canvas& canvas, const Scene& scene) const override;
    QRectF focusRect(const Scene& scene, int slot) const override;
    std::vector<CellPlace> cellPlaces(const Scene& scene) const override;

private:
    QSizeF blockSize() const;
    double ground() const;
    QColor fillOf(const Theme& theme, const Scene& scene, Place place) const;
    void paintBlock(Canvas& canvas, const Scene& scene, Place place, const QRectF& room) const;
    void paintHook(Canvas& canvas, Place top) const;
    void paintSigns(Canvas& canvas) const;
    void paintBands(Canvas& canvas, const Scene& scene) const;
    void paintTray(Canvas& canvas, const Scene& scene) const;
    void paintFormula(Canvas& canvas, const Scene& scene) const;
    void paintCloseUp(Canvas& canvas, const Scene& scene) const;
};

} // namespace puzzlebench::pyramid
