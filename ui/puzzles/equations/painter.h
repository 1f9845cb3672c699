#pragma once

#include "ui/drawing/motion.h"
#include "ui/puzzles/equations/layout.h"

namespace puzzlebench::equations {

class EquationsPainter : public PainterOf<Equations> {
public:
    explicit EquationsPainter(const PuzzlePtr& shown);

    const Layout& layout() const { return full_; }
    QSizeF size(const Scene& scene) const override { return layoutFor(scene).size; }
    void paint(Canvas& canvas, const Scene& scene) const override;
    QRectF focusRect(const Scene& scene, int slot) const override;
    std::vector<CellPlace> cellPlaces(const Scene& scene) const override;

private:
    const Layout& layoutFor(const Scene& scene) const { return scene.thumbnail ? bare_ : full_; }
    void paintBlock(Canvas& canvas, const Board& board, int equation) const;
    void paintUnknown(Canvas& canvas, const Scene& scene, const Glyph& glyph) const;
    void paintPassage(Canvas& canvas, const Passage& passage) const;
    void paintTray(Canvas& canvas, const Scene& scene) const;

    Layout full_;
    Layout bare_;
};

/// A sign as it is printed: × for *.
QString printed(char symbol);

} // namespace puzzlebench::equations
