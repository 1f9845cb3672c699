#pragma once

#include "ui/puzzles/balls/layout.h"

namespace puzzlebench::balls {

class BallsPainter : public PainterOf<Balls> {
public:
    using PainterOf::PainterOf;

    QSizeF size(const Scene& scene) const override;
    void paint(Canvas& canvas, const Scene& scene) const override;
    QRectF focusRect(const Scene& scene, int slot) const override;

private:
    void paintPile(Canvas& canvas, const Game& game) const;
    void paintHolding(Canvas& canvas, const Game& game, int side) const;
    void paintTakes(Canvas& canvas) const;
    void paintPiles(Canvas& canvas, const Scene& scene, const Game& game) const;
    void paintStrip(Canvas& canvas, const Scene& scene, const Game& game) const;
    void paintStripLabels(Canvas& canvas, const Strip& strip) const;
};

} // namespace puzzlebench::balls
