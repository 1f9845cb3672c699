#pragma once

#include "ui/drawing/painter.h"
#include "ui/puzzles/lots/layout.h"

namespace puzzlebench::lots {

class LotsPainter : public PainterOf<Lots> {
public:
    explicit LotsPainter(const PuzzlePtr& puzzle) : PainterOf(puzzle), layout_(this->puzzle()) {}

    const Layout& layout() const { return layout_; }
    QSizeF size(const Scene& scene) const override;
    void paint(Canvas& canvas, const Scene& scene) const override;
    QRectF focusRect(const Scene& scene, int slot) const override;
    std::vector<CellPlace> cellPlaces(const Scene& scene) const override;

private:
    bool showsTable(const Scene& scene) const;
    CellGrid table() const;
    CellGrid chairs() const;
    /// The heading of the seats or the table.
    QRectF heading() const;

    /// The thumbnail.
    void paintDelegation(Canvas& canvas, const Board& board) const;
    void paintDelegate(Canvas& canvas, const QRectF& room, int country) const;
    void paintScale(Canvas& canvas) const;
    void paintPeople(Canvas& canvas, int country, Value sent) const;
    void paintLabels(Canvas& canvas, int country, Value sent) const;
    void paintSeats(Canvas& canvas, const Scene& scene) const;
    void paintSeated(Canvas& canvas, const Scene& scene) const;
    void paintSeatBar(Canvas& canvas, const Board& board) const;
    void paintTable(Canvas& canvas, const Scene& scene) const;

    Layout layout_;
};

} // namespace puzzlebench::lots
