#pragma once

#include "ui/drawing/motion.h"
#include "ui/puzzles/tiles/layout.h"
#include "ui/puzzles/tiles/sides_preview.h"

namespace puzzlebench::tiles {

class TilesPainter : public PainterOf<Tiles> {
public:
    explicit TilesPainter(const PuzzlePtr& tiles);

    const Layout& layout() const { return layout_; }
    /// Null unless it takes the place of the board and the tray.
    const SidesPreview* preview(const Scene& scene) const;
    /// While `halves` runs, the tallies take its place. A large board that is full needs the room.
    bool showsTray(const Scene& scene) const;
    /// Every tile lies on the board, and stays there.
    bool isFull(const Scene& scene) const;
    /// The tiles that it shows on the board.
    std::vector<Pin> tilesLaid(const Board& board) const;

    QSizeF size(const Scene& scene) const override;
    void paint(Canvas& canvas, const Scene& scene) const override;
    QRectF focusRect(const Scene& scene, int slot) const override;
    std::vector<CellPlace> cellPlaces(const Scene& scene) const override;

private:
    bool showsLedgers(const Scene& scene) const;
    void paintFrame(Canvas& canvas) const;
    void paintCells(Canvas& canvas, const Board& board) const;
    void paintNumbers(Canvas& canvas, const Board& board) const;
    void paintMarks(Canvas& canvas, const Board& board) const;
    void paintStep(Canvas& canvas, const Scene& scene) const;
    void paintSeam(Canvas& canvas) const;
    void paintTray(Canvas& canvas, const Scene& scene) const;
    void paintPassage(Canvas& canvas, const Scene& scene, const Passage& passage) const;
    std::vector<bool> placedTiles(const Board& board) const;

    Layout layout_;
    std::optional<SidesPreview> preview_;
};

} // namespace puzzlebench::tiles
