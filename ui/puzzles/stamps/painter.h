#pragma once

#include "solvers/puzzles/stamps/puzzle.h"
#include "ui/drawing/painter.h"
#include "ui/puzzles/stamps/layout.h"

namespace puzzlebench::stamps {

class StampsPainter : public PainterOf<Stamps> {
public:
    using PainterOf::PainterOf;

    Layout layout(const Scene& scene) const;
    QSizeF size(const Scene& scene) const override;
    void paint(Canvas& canvas, const Scene& scene) const override;
    QRectF focusRect(const Scene& scene, int slot) const override;
    std::vector<CellPlace> cellPlaces(const Scene& scene) const override;

private:
    void paintStamps(Canvas& canvas, const Scene& scene, const Layout& layout) const;
    void paintSpread(Canvas& canvas, const Scene& scene, const Layout& layout) const;
    void paintFailure(Canvas& canvas, const Scene& scene, const Layout& layout) const;
    void paintCut(Canvas& canvas, const Scene& scene, const Layout& layout) const;
    void paintMap(Canvas& canvas, const Scene& scene, const Layout& layout) const;
    void paintLegend(Canvas& canvas, const Scene& scene) const;
};

} // namespace puzzlebench::stamps
