#pragma once

#include "ui/drawing/painter.h"
#include "ui/puzzles/candles/shelves.h"

namespace puzzlebench::candles {

/// The player's board. After the years it holds those that the shelves are chosen for, which stay as they
/// were during a drag, so that the cakes do not slide from under the pointer.
Board handBoard(const Years& years, const Years& shelvedFor);
Shelves shelvesOn(const Board& board);

class CandlesPainter : public PainterOf<Candles> {
public:
    using PainterOf::PainterOf;

    QSizeF size(const Scene& scene) const override;
    void paint(Canvas& canvas, const Scene& scene) const override;
    QRectF focusRect(const Scene& scene, int slot) const override;

private:
    /// "Exactly right", "12 too few" and so on.
    QString verdict(const Years& years) const;
    void paintSum(Canvas& canvas, const Years& years) const;
    void paintThumbnail(Canvas& canvas, const Years& years) const;
};

} // namespace puzzlebench::candles
