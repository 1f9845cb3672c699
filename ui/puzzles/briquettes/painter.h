#pragma once

#include "ui/drawing/painter.h"
#include "ui/puzzles/briquettes/pile_view.h"

namespace puzzlebench::briquettes {

/// The pile, one of its layers from above, and the ledger of the layers down to that one.
class BriquettesPainter : public PainterOf<Briquettes> {
public:
    using PainterOf::PainterOf;

    /// A run shows the top of a tall pile, and draws back as it grows.
    PileView pile(const Scene& scene) const;
    /// The layer that is shown from above; 0 before a run has counted any.
    Value markedLayer(const Scene& scene) const;

    QSizeF size(const Scene& scene) const override;
    void paint(Canvas& canvas, const Scene& scene) const override;
    QRectF focusRect(const Scene& scene, int slot) const override;

private:
    void paintPlan(Canvas& canvas, Value layer) const;
    void paintLedger(Canvas& canvas, Value last) const;
    QString footnote(const Scene& scene) const;
};

} // namespace puzzlebench::briquettes
