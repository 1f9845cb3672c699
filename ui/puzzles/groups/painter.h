#pragma once

#include "ui/drawing/painter.h"
#include "ui/puzzles/groups/layout.h"

namespace puzzlebench::groups {

class GroupsPainter : public PainterOf<Groups> {
public:
    explicit GroupsPainter(const PuzzlePtr& puzzle);

    /// The bench goes once everyone is seated for good.
    const Layout& layout(const Scene& scene) const;
    /// Where each person's chip lies. Pinned people take a group's first seats.
    std::vector<QRectF> chips(const Scene& scene) const;
    void paintChip(Canvas& canvas, const QRectF& rect, int person, Value group) const;

    QSizeF size(const Scene& scene) const override;
    void paint(Canvas& canvas, const Scene& scene) const override;
    QRectF focusRect(const Scene& scene, int slot) const override;
    std::vector<CellPlace> cellPlaces(const Scene& scene) const override;

private:
    void paintThumbnail(Canvas& canvas, const Board& board) const;
    void paintBench(Canvas& canvas, const Scene& scene) const;
    void paintCard(Canvas& canvas, const Scene& scene, int group) const;
    /// Returns where the chips are just now.
    std::vector<QRectF> paintChips(Canvas& canvas, const Scene& scene) const;
    void paintMove(Canvas& canvas, const Scene& scene, const QRectF& chip) const;
    QString summary(const Scene& scene) const;
    QString workings(const Board& board) const;

    Layout withBench_;
    Layout withoutBench_;
};

} // namespace puzzlebench::groups
